import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { eventually, host, request, table } from './client.ts';
import { serve } from './process.ts';

const WORDS = ['bat', 'cat', 'hat', 'mat', 'rat', 'dog', 'fog', 'log'];
let server;

beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-'));
  writeFileSync(join(folder, 'words.txt'), WORDS.join('\n'));
  writeFileSync(join(folder, 'phrases.txt'), 'ox\nred fox\n');
  server = await serve(['--dictionary', join(folder, 'words.txt'), '--phrases', join(folder, 'phrases.txt')]);
  rmSync(folder, { recursive: true });
});
afterAll(() => server.stop());

const reviewOf = ({ code }, number = 1) => request(server, `api/rooms/${code}/rounds/${number}/review`);

test('solo starts at once, goes down the file and starts over', async () => {
  const solo = await host(server, 'suspect', { judge: 'file', order: 'sequential' });
  for (const phrase of ['ox', 'red fox', 'ox']) {
    await solo.act('solve', { phrase });
    expect(solo.view.round.status).toBe('won');
    await solo.act('next');
  }
});

test('a length that the list lacks is refused with the lengths there are', async () => {
  const settings = { judge: 'file', length: 4 };
  const { status, body } = await request(server, 'api/rooms', { name: 'Ada', role: 'suspect', settings });
  expect([status, body.error.message]).toEqual([400, expect.stringContaining('2, 6')]);
});

test('a judge who draws is told the phrase', async () => {
  const judge = await host(server, 'judge', { length: 6 });
  await judge.act('draw');
  expect(judge.view.round).toMatchObject({ board: '___ ___', phrase: 'red fox' });
});

test('the clever judge dodges until one word is left, and the review shows how', async () => {
  const solo = await host(server, 'suspect', { judge: 'clever', misses: 25 });
  expect((await reviewOf(solo)).status).toBe(404);
  for (const phrase of WORDS) await solo.act('solve', { phrase });
  expect(solo.view.round).toMatchObject({ status: 'won', phrase: 'log', missesLeft: 18 });
  const { body } = await reviewOf(solo);
  expect(body.round.dodging).toBe(true);
  expect(body.steps.map(({ possible }) => possible)).toEqual([8, 7, 6, 5, 4, 3, 2, 1]);
});

test('a list with too few entries of one shape is refused for the clever judge', async () => {
  const settings = { judge: 'clever', list: 'phrases' };
  const { body } = await request(server, 'api/rooms', { name: 'Ada', role: 'suspect', settings });
  expect(body.error.message).toMatch(/too few/);
});

test('a mystery judge is named, and its round reviewed, only after the verdict', async () => {
  const solo = await host(server, 'suspect', { judge: 'mystery', misses: 1 });
  await solo.guess('z');
  expect(solo.view.round).toMatchObject({ status: 'lost', mystery: {} });
  expect(JSON.stringify(solo.heard)).not.toMatch(/honest|clever|dodg/);
  expect((await reviewOf(solo)).status).toBe(404);
  expect((await request(server, `api/rooms/${solo.code}/rounds`)).body).toEqual({ rounds: [] });
  await solo.act('verdict', { judge: 'honest' });
  const { dodging } = (await reviewOf(solo)).body.round;
  expect(solo.view.round.mystery).toEqual({ verdict: 'honest', judge: dodging ? 'clever' : 'honest' });
});

test('the computer suspect plays a round out', async () => {
  const judge = await host(server, 'judge');
  await judge.act('seatComputer', { level: 'hard' });
  await judge.act('setPhrase', { phrase: 'dog' });
  await judge.sees({ round: { status: 'won' }, players: [{}, { computer: { blind: false }, wins: 1 }] });
});

test('without a dictionary for the language, the computer guesses blind and says so', async () => {
  const judge = await host(server, 'judge', { language: 'ru', misses: 1 });
  await judge.act('seatComputer', { level: 'medium' });
  await judge.act('setPhrase', { phrase: 'ъ' });
  await eventually(() => expect(judge.view.round.status).toMatch(/won|lost/));
  expect(judge.view.players[1].computer).toEqual({ level: 'medium', blind: true });
  expect((await reviewOf(judge)).body.steps).toHaveLength(1);
});

test('a phrase is rated without a room as it is in one', async () => {
  const { judge } = await table(server, 'cat');
  const { ok: _, ...rating } = await judge.emit('rate', { phrase: 'cat' });
  const rated = (body) => request(server, 'api/ratings', body);
  expect(await rated({ phrase: 'cat' })).toEqual({ status: 200, body: rating });
  expect((await rated({ phrase: 'ψωμί', language: 'el' })).body.error.code).toBe('no_dictionary');
  for (const body of [{}, { phrase: '' }, { phrase: 'жук' }, { phrase: 'cat', language: 'zz' }])
    expect((await rated(body)).status).toBe(400);
});

test('in a room, only the judge can have a phrase rated', async () => {
  const { judge, suspect } = await table(server, 'cat');
  expect(await judge.emit('rate', { phrase: 'cat' })).toMatchObject({
    ok: true,
    expectedMisses: expect.any(Number),
  });
  expect(await suspect.emit('rate', { phrase: 'cat' })).toMatchObject({ error: { code: 'not_judge' } });
});
