import { expect } from 'vitest';
import { answerOf, connect, host, join, post } from './client.ts';
import { saveList } from './own-lists.ts';
import { runSql } from './stores.ts';

/** Calls `api/` + `path`, with a Bearer key if one is given. */
export async function api(server, method, path, key = undefined, body = undefined, headers = {}) {
  const response = await fetch(`${server.url}api/${path}`, {
    method,
    body: body && JSON.stringify(body),
    headers: { ...headers, ...(key && { authorization: `Bearer ${key}` }) },
  });
  return answerOf(response);
}

/** What a teacher can do with the report under `api/` + `owner`. */
export function reportAt(server, owner, key) {
  const call = (method, path = '', body = undefined, headers = {}) =>
    api(server, method, `${owner}/report${path}`, key, body, headers);
  async function read() {
    const answer = await call('GET');
    expect(answer).toMatchObject({ status: 200 });
    return answer.body;
  }
  return { call, read };
}

/** Their lengths differ, so that a board tells which one it is. */
export const CLUES = { ox: 'Pulls a plough', cat: 'Purrs', bird: 'Has feathers' };
export const PETS = `Word,Clue\n${Object.entries(CLUES).join('\n')}`;

export const wordOn = ({ view }) =>
  Object.keys(CLUES).find(({ length }) => length === view.round.board.length);

export async function setHomework(server, asked = {}, list = undefined) {
  const from = list ?? (await saveList(server, PETS, { name: 'Pets', language: 'en' }));
  const set = await api(server, 'POST', 'assignments', from.key, { list: from.id, misses: 2, ...asked });
  expect(set).toMatchObject({ status: 201 });
  const { id, key } = set.body;
  return {
    id,
    key,
    list: from,
    report: reportAt(server, `assignments/${id}`, key),
    start: async (name, more = {}) =>
      connect(server, await post(server, `api/assignments/${id}/rooms`, { name, ...more })),
  };
}

/** Plays so many words, and loses those in `missing`. It gives them in the order played. */
export async function playWords(pupil, count, missing = []) {
  const words = [];
  while (words.length < count) {
    if (pupil.view.round.status !== 'guessing') await pupil.act('next');
    const phrase = wordOn(pupil);
    await (missing.includes(phrase) ? pupil.guess('qz') : pupil.act('solve', { phrase }));
    words.push(phrase);
  }
  return words;
}

/** A class whose teacher types the phrases. Its pupils may be on another node. */
export async function lesson(server, names, settings = { race: true }, other = server) {
  const teacher = await host(server, 'judge', { classroom: true, misses: 2, ...settings });
  const pupils = [];
  for (const name of names) pupils.push(await join(other, teacher.code, name));
  async function set(phrase, clue = undefined) {
    await teacher.sees({ round: { status: expect.not.stringMatching('guessing') } });
    if (teacher.view.round.status !== 'choosing') await teacher.act('next');
    await teacher.act('setPhrase', { phrase, clue });
    const { number } = teacher.view.round;
    for (const pupil of pupils)
      if (pupil.socket.connected) await pupil.sees({ round: { number, status: 'guessing' } });
  }
  const { code, token } = teacher;
  return { code, teacher, pupils, set, report: reportAt(server, `rooms/${code}`, token) };
}

const TABLES = 'rooms rounds reports report_players classes people results pupil_rooms word_sets keyrings';

/** Every row that could hold something of a pupil or a teacher, as text. */
export async function everythingIn({ db }) {
  const rows = [];
  for (const table of TABLES.split(' ')) rows.push(...(await runSql(db, `SELECT * FROM ${table}`)));
  return JSON.stringify(rows);
}
