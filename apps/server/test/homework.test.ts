import { expect, test } from 'vitest';
import { connect, eventually, post, startServer } from './client.ts';
import { madeUpWords, refusal, saveList } from './own-lists.ts';
import { describeStores, runSql } from './stores.ts';
import { api, CLUES, everythingIn, PETS, playWords, setHomework, wordOn } from './teaching.ts';
import { letDaysPass, letGracePass } from './time.ts';

test("a bundled list can be set by anyone, and someone's own only with its key", async () => {
  const server = await startServer();
  const set = (body, key = undefined) => api(server, 'POST', 'assignments', key, body);
  const { id } = (await set({ list: 'dictionary' })).body;
  expect((await api(server, 'GET', `assignments/${id}`)).body).toMatchObject({ count: 100, language: 'en' });
  const list = await saveList(server, PETS, { unseen: 'true' });
  expect(await set({ list: list.id })).toMatchObject(refusal(403, 'wrong_key'));
  expect(await set({ list: list.id }, 'other')).toMatchObject(refusal(403, 'wrong_key'));
  expect(await set({ list: list.id }, list.key)).toMatchObject({ status: 201 });
  expect(await set({ list: 'nothing' })).toMatchObject(refusal(404, 'unknown_list'));
  for (const due of ['2030-01-01T10:00Z', '2030-01-01T10:00+02:00', '2030-01-01T10:00:00.123456Z'])
    expect(await set({ list: 'animals', due })).toMatchObject({ status: 201 });
  for (const wrong of [
    { count: 0 },
    { count: 101 },
    { due: '2030-02-30T10:00:00Z' },
    { due: '2030-01-01T10:00' },
  ])
    expect(await set({ list: 'animals', ...wrong })).toMatchObject(refusal(400, 'bad_request'));
});

test('a class of 35 behind one address starts at once, with the same words in their own orders', async () => {
  const server = await startServer();
  const list = await saveList(server, madeUpWords(50).join('\n'), { language: 'en' });
  const { start, report } = await setHomework(server, { count: 4, misses: 1 }, list);
  await Promise.all(
    Array.from({ length: 35 }, async (_, index) => {
      const pupil = await start(`Pupil ${index + 1}`);
      for (let word = 1; word <= 4; word++) {
        if (word > 1) await pupil.act('next');
        await pupil.act('solve', { phrase: 'zzzzzzz' });
      }
    }),
  );
  const { words, players } = await report.read();
  expect(words.map(({ played }) => played)).toEqual([35, 35, 35, 35]);
  expect(players.map(({ name }) => name)).toEqual(players.map((_, index) => `Pupil ${index + 1}`));
  expect(
    new Set(players.map(({ results }) => results.map(({ phrase }) => phrase).join())).size,
  ).toBeGreaterThan(5);
});

test("nobody without the pupil's token sees anything of their room", async () => {
  const server = await startServer();
  const { id, key, start } = await setHomework(server);
  const pupil = await start('Sam');
  await playWords(pupil, 1);
  const { code, token } = pupil;
  await expect(connect(server, { code })).rejects.toMatchObject({ code: 'no_watchers' });
  for (const path of ['', 'rounds', 'rounds/1', 'rounds/1/review']) {
    expect(await api(server, 'GET', `rooms/${code}/${path}`)).toMatchObject(refusal(403, 'no_watchers'));
    expect(await api(server, 'GET', `rooms/${code}/${path}`, key)).toMatchObject(refusal(403, 'no_watchers'));
    expect(await api(server, 'GET', `rooms/${code}/${path}`, token)).toMatchObject({ status: 200 });
  }
  expect(await api(server, 'GET', `rooms/${code}/homework`)).toMatchObject(refusal(403, 'wrong_key'));
  expect(await api(server, 'POST', `rooms/${code}/projector`, token)).toMatchObject(
    refusal(403, 'no_watchers'),
  );
  for (const path of [`assignments/${id}/report`, `rooms/${code}/report`])
    expect(await api(server, 'DELETE', path, token)).toMatchObject(refusal(403, 'wrong_key'));
});

describeStores((database) => {
  const start = async () => startServer([], { db: await database() });

  test('homework is played as it was set, whatever then happens to its list', async () => {
    const server = await start();
    const due = '2099-01-31T16:00:00+01:00';
    const homework = await setHomework(server, { count: 12, due, picture: 'balloons', hints: false });
    const { id } = homework;
    await homework.list.delete();
    const summary = { id, name: 'Pets', count: 3, due, language: 'en', picture: 'balloons', misses: 2 };
    expect((await api(server, 'GET', `assignments/${id}`)).body).toEqual(summary);
    const pupil = await homework.start('Sam');
    expect(pupil.view).toMatchObject({
      mode: 'homework',
      match: { round: 1, of: 3 },
      settings: { picture: 'balloons', hints: false, misses: 2 },
      round: { clue: CLUES[wordOn(pupil)] },
    });
    expect(pupil.view.settings.list).toBeUndefined();
    expect((await playWords(pupil, 3)).sort()).toEqual(['bird', 'cat', 'ox']);
    expect(await pupil.send('next')).toMatchObject({ error: { code: 'homework_done' } });
  });

  test('the report follows the work, hardest word first, and gives no word that is still to be played', async () => {
    const { start: begin, report } = await setHomework(await start());
    const [zoe, amy] = [await begin('Zoe'), await begin('Amy')];
    const started = { finished: false, attempt: 1, late: false, results: [] };
    expect(await report.read()).toMatchObject({ words: [], players: [{ name: 'Amy', ...started }, started] });
    await playWords(zoe, 3, ['cat']);
    for (let word = 1; word <= 3; word++) {
      if (word > 1) await amy.act('next');
      if (wordOn(amy) === 'bird') await amy.act('solve', { phrase: 'fish' });
      await playWords(amy, 1);
    }
    const { words, players, ...heading } = await report.read();
    expect(heading).toMatchObject({ kind: 'homework', title: 'Pets', count: 3 });
    expect(words).toEqual([
      { phrase: 'cat', clue: 'Purrs', played: 2, solved: 1, averageMisses: 1, hard: true },
      { phrase: 'bird', clue: 'Has feathers', played: 2, solved: 2, averageMisses: 0.5, hard: false },
      { phrase: 'ox', clue: 'Pulls a plough', played: 2, solved: 2, averageMisses: 0, hard: false },
    ]);
    expect(players).toMatchObject([{ finished: true }, { finished: true }]);
    const resultOf = (player, word) => players[player].results.find(({ phrase }) => phrase === word);
    expect(resultOf(0, 'bird')).toMatchObject({ outcome: 'won', misses: 1, wrongPhrases: ['fish'] });
    expect(resultOf(1, 'cat')).toMatchObject({ outcome: 'lost', misses: 2, wrong: ['Q', 'Z'] });
  });

  test('a second try is marked, and only the first try at a word counts', async () => {
    const { start: begin, report } = await setHomework(await start());
    const [seen] = await playWords(await begin('Sam'), 1, Object.keys(CLUES));
    await playWords(await begin(' SAM ', { again: true }), 3);
    const { words, players } = await report.read();
    expect(players).toMatchObject([
      { name: 'Sam', attempt: 1, finished: false },
      { name: 'SAM', attempt: 2, finished: true },
    ]);
    expect(words).toMatchObject([{ phrase: seen, played: 1, solved: 0 }, { played: 1 }, { played: 1 }]);
  });

  test('two children with one name are two people, numbered apart, and both count', async () => {
    const { start: begin, report } = await setHomework(await start());
    const sams = await Promise.all([begin('Sam'), begin('Sam')]);
    for (const sam of sams) await playWords(sam, 3);
    expect(sams.map(({ view }) => view.players[0].name).sort()).toEqual(['Sam', 'Sam 2']);
    expect(await report.read()).toMatchObject({
      words: [{ played: 2 }, { played: 2 }, { played: 2 }],
      players: [
        { name: 'Sam', attempt: 1 },
        { name: 'Sam 2', attempt: 1 },
      ],
    });
  });

  test('finished homework gives up its room, and its last screen and its practice still open', async () => {
    const server = await start();
    const { start: begin, report } = await setHomework(server);
    const [sam, amy] = [await begin('Sam'), await begin('Amy')];
    await playWords(sam, 3, ['cat']);
    await playWords(amy, 1);
    const lastScreen = (token = sam.token) => api(server, 'GET', `rooms/${sam.code}/homework`, token);
    const [{ body }, { players }] = [await lastScreen(), await report.read()];
    await letDaysPass(server, 0.1);
    expect(await runSql(server.db, 'SELECT code FROM rooms')).toEqual([{ code: amy.code }]);
    expect(await lastScreen()).toMatchObject({ status: 200, body });
    expect(await lastScreen(amy.token)).toMatchObject(refusal(404, 'unknown_room'));
    expect((await report.read()).players).toEqual(players);
    const practice = await api(server, 'POST', `rooms/${sam.code}/practice`, sam.token);
    expect(await playWords(await connect(server, practice.body), 1)).toEqual(['cat']);
    await letDaysPass(server, 9);
    await letGracePass(server);
    expect(await runSql(server.db, 'SELECT id FROM word_sets')).toHaveLength(1);
  });

  test('work after the due date is taken, and marked late', async () => {
    const { start: begin, report } = await setHomework(await start(), { due: '2020-01-01T00:00:00Z' });
    await playWords(await begin('Sam'), 3);
    expect((await report.read()).players).toMatchObject([{ finished: true, late: true }]);
  });

  test('a pupil who has finished can practise the missed words, which is not reported', async () => {
    const server = await start();
    const { start: begin, report } = await setHomework(server);
    const pupil = await begin('Sam');
    const practise = ({ code, token }) => api(server, 'POST', `rooms/${code}/practice`, token);
    expect(await practise(pupil)).toMatchObject(refusal(400, 'homework_unfinished'));
    const order = await playWords(pupil, 3, ['cat', 'ox']);
    expect((await api(server, 'GET', `rooms/${pupil.code}/homework`, pupil.token)).body).toMatchObject({
      ...{ assignment: { name: 'Pets' }, practice: false, finished: true, attempt: 1, late: false },
      results: order.map((phrase) => ({ phrase, outcome: phrase === 'bird' ? 'won' : 'lost' })),
    });
    const before = await report.read();
    const again = await connect(server, (await practise(pupil)).body);
    expect(again.view).toMatchObject({
      assignment: { practice: true },
      round: { clue: CLUES[wordOn(again)] },
    });
    expect((await playWords(again, 2)).sort()).toEqual(['cat', 'ox']);
    expect(await practise(again)).toMatchObject(refusal(400, 'nothing_missed'));
    expect(await report.read()).toEqual(before);
  });

  test("a pupil's room waits for as long as the homework lasts, which is 400 days from its last use", async () => {
    const server = await start();
    const { id, start: begin, report } = await setHomework(server);
    const { code, token, socket, ...pupil } = await begin('Sam');
    await pupil.guess('q');
    socket.close();
    await letDaysPass(server, 399);
    await report.read();
    await letDaysPass(server, 399);
    const back = await connect(server, { code, token });
    expect(back.view.round.wrong).toEqual(['Q']);
    back.socket.close();
    await letDaysPass(server, 3);
    await letGracePass(server);
    expect(await api(server, 'GET', `assignments/${id}`)).toMatchObject(refusal(404, 'unknown_assignment'));
    expect(await everythingIn(server)).toBe('[]');
  });

  test('a deleted pupil is gone from the database, with their rooms, and so is deleted homework', async () => {
    const server = await start();
    const other = await startServer([], { db: server.db });
    const { id, start: begin, report } = await setHomework(server);
    const zelda = await connect(
      other,
      await post(other, `api/assignments/${id}/rooms`, { name: 'Zelda Q.' }),
    );
    const amy = await begin('Amy B.');
    await playWords(zelda, 3, ['cat']);
    await playWords(amy, 1);
    await api(server, 'POST', `rooms/${zelda.code}/practice`, zelda.token);
    expect(await everythingIn(server)).toContain('Zelda Q.');
    const path = `/players/${(await report.read()).players[1].id}`;
    expect(await report.call('DELETE', path)).toMatchObject({ status: 204 });
    expect(await everythingIn(server)).not.toContain('Zelda Q.');
    await eventually(() => expect(zelda.messages('closed')).toMatchObject([{ code: 'unknown_room' }]));
    expect(await report.read()).toMatchObject({ words: [{ played: 1 }], players: [{ name: 'Amy B.' }] });
    expect(await report.call('DELETE', path)).toMatchObject(refusal(404, 'unknown_pupil'));

    expect(await report.call('DELETE')).toMatchObject({ status: 204 });
    expect(await everythingIn(server)).toBe('[]');
    await eventually(() => expect(amy.messages('closed')).toMatchObject([{ code: 'unknown_room' }]));
    expect(await report.call('GET')).toMatchObject(refusal(404, 'unknown_assignment'));
  });
});
