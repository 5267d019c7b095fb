import { expect, test } from 'vitest';
import { LIMITS } from '../src/index.ts';
import { openTable, seatSuspects } from './table.ts';

test('the phrase may be set before a suspect arrives', async () => {
  const table = await openTable('judge');
  expect(table.round()).toMatchObject({ number: 1, status: 'choosing', board: '', awaited: [1] });
  await table.act(1, 'setPhrase', { phrase: ' red  fox ', clue: 'an animal' });
  await table.join();
  await table.guess(2, 'r');
  expect(table.round()).toMatchObject({ board: 'R__ ___', clue: 'an animal' });
});

test('a human judge wins the rounds that the suspect loses, and the roles swap', async () => {
  const table = await seatSuspects(1, 'cat', { misses: 2 });
  await table.guess(2, 'cxy');
  expect(table.round()).toMatchObject({ status: 'lost', board: 'C__', phrase: 'cat' });
  expect(table.view().players).toMatchObject([
    { wins: 1, losses: 0, points: 2 },
    { wins: 0, losses: 1, points: 1 },
  ]);
  await table.act(2, 'next');
  expect(table.roles()).toEqual(['suspect', 'judge']);
});

test('without swapping, the judge stays', async () => {
  const table = await seatSuspects(1, 'a', { swap: false });
  await table.guess(2, 'a');
  await table.act(1, 'next');
  expect(table.roles()).toEqual(['judge', 'suspect']);
});

test('a clue that contains the phrase is refused, first or further', async () => {
  const table = await openTable('judge');
  expect(await table.refusal(1, 'setPhrase', { phrase: 'zebra', clue: 'Zebras!' })).toBe('clue_has_phrase');
  await table.act(1, 'setPhrase', { phrase: 'zebra' });
  expect(await table.refusal(1, 'clue', { clue: 'z e b r a' })).toBe('clue_has_phrase');
  await table.act(1, 'clue', { clue: 'stripes' });
  expect(table.round().furtherClues).toEqual(['stripes']);
});

test('a hint costs a miss, which the judge can forgive', async () => {
  const table = await seatSuspects(1, 'cat');
  expect(await table.refusal(1, 'forgive')).toBe('nothing_to_forgive');
  await table.act(2, 'hint');
  expect(table.round()).toMatchObject({ board: 'C__', missesLeft: 5 });
  await table.act(1, 'forgive');
  expect(table.round().missesLeft).toBe(6);
  expect(await (await seatSuspects(1, 'cat', { hints: false })).refusal(2, 'hint')).toBe('no_hint');
});

test('a round that has had its share of moves forgives no more, and can still be finished', async () => {
  const table = await seatSuspects(1, 'cat', { filter: false });
  for (let solves = 0; solves < LIMITS.moves / 2; solves++) {
    await table.act(2, 'solve', { phrase: `z${String.fromCharCode(97 + (solves % 26), 97 + solves / 26)}` });
    await table.act(1, 'forgive');
  }
  await table.guess(2, 'z');
  expect(await table.refusal(1, 'forgive')).toBe('too_many_moves');
  await table.guess(2, 'cat');
  expect(table.round().status).toBe('won');
});

test('the family filter covers names, phrases, clues and whole guesses, until it is switched off', async () => {
  const table = await openTable('judge');
  await expect(table.join('suspect', 'darn')).rejects.toMatchObject({ code: 'filtered' });
  expect(await table.refusal(1, 'setPhrase', { phrase: 'darn' })).toBe('filtered');
  expect(await table.refusal(1, 'setPhrase', { phrase: 'sock', clue: 'darn it' })).toBe('filtered');
  await table.join();
  await table.act(1, 'setPhrase', { phrase: 'sock' });
  expect(await table.refusal(2, 'solve', { phrase: 'darn' })).toBe('filtered');
  await table.act(1, 'settings', { settings: { filter: false } });
  expect(await table.refusal(2, 'solve', { phrase: 'darn' })).toBeUndefined();
});

test.each([
  ['Odile', 'Odile', 'Odile 2'],
  ['Odile', 'ODILE', 'ODILE 2'],
  ['Odile', 'Odile\u200d', 'Odile 2'],
  ['Odile', 'Od\u200ci\ufe0fle\u3164', 'Odile 2'],
  ['Odile', 'Ｏｄｉｌｅ', 'Ｏｄｉｌｅ 2'],
  ['Weiß', 'WEISS', 'WEISS 2'],
  ['Jo Ann', 'Jo\u2800Ann', 'Jo Ann 2'],
  ['علی', 'علی\u200c', 'علی 2'],
  ['Zoe', 'Zoë', 'Zoë'],
  ['Sam', '👩🏽\u200d🚀 ❤️\u200d🔥', '👩🏽\u200d🚀 ❤️\u200d🔥'],
  ['Sam', 'علی\u200cرضا', 'علی\u200cرضا'],
])('beside %j, %j is called %j', async (first, second, called) => {
  const table = await openTable('judge', { suspects: 2 });
  await table.join('suspect', first);
  await table.join('suspect', second);
  expect(table.player(3).name).toBe(called);
});

test.each(['', '\u2800\u2800', '\u3164', '\u115f\u1160', '\u200d \ufe0f', '\u{1d159}', '\u0301'])(
  'the name %j shows nothing, and is refused',
  async (name) => {
    await expect((await openTable('judge')).join('suspect', name)).rejects.toMatchObject({ code: 'no_name' });
  },
);

test('the judge can take the phrase back until the first guess or vote', async () => {
  const table = await seatSuspects(2, 'cta', { voting: true });
  expect(await table.refusal(2, 'takeBack')).toBe('not_your_phrase');
  await table.act(1, 'takeBack');
  expect(table.round()).toMatchObject({ number: 1, status: 'choosing', board: '' });
  await table.act(1, 'setPhrase', { phrase: 'cat' });
  await table.guess(2, 'c');
  expect(await table.refusal(1, 'takeBack')).toBe('guessing_begun');
});

test('on one screen the phrase can be taken back too', async () => {
  const table = await openTable('judge', { oneScreen: true });
  await table.act(1, 'setPhrase', { phrase: 'zebar' });
  await table.act(1, 'takeBack');
  expect(table.view(1).you.can).toContain('setPhrase');
});

test("a judge cannot draw from a list in another language than the room's, but the server can still deal", async () => {
  const table = await openTable('judge', { language: 'it' });
  const { deal } = table.world;
  table.world.deal = async (...asked) => {
    const dealt = await deal(...asked);
    return { ...dealt, source: { ...dealt.source, listLanguage: 'en' } };
  };
  await table.join();
  expect(await table.refusal(1, 'draw')).toBe('no_list_in_language');
  await table.act(1, 'leave');
  expect(await table.refusal(2, 'deal')).toBeUndefined();
});

test('on one screen the seat sets the phrase, then guesses without being told it', async () => {
  const table = await openTable('judge', { oneScreen: true });
  await table.act(1, 'setPhrase', { phrase: 'zebra' });
  expect(table.view(1)).toMatchObject({ you: { role: 'suspect' }, freeSeats: [] });
  expect(JSON.stringify(table.view(1))).not.toMatch(/zebra/i);
  await table.guess(1, 'zebra');
  await table.act(1, 'next');
  expect(table.view(1).you.role).toBe('judge');
});

test('the computer guesses at a human pace, and gives way to a person at the next round', async () => {
  const table = await openTable('judge');
  await table.act(1, 'seatComputer', { level: 'hard' });
  await table.act(1, 'setPhrase', { phrase: 'cat' });
  await table.wait(1);
  expect(table.round().board).toBe('___');
  await table.wait(1.4);
  expect(table.round().board).toBe('C__');
  await table.join();
  await table.wait(5);
  await table.act(1, 'next');
  expect(table.view().players).toMatchObject([{ name: 'P1' }, { name: 'P3', wins: 0 }]);
});

test('the computer finishes the round of a suspect who left', async () => {
  const table = await seatSuspects(1, 'cat');
  await table.guess(2, 'c');
  expect(await table.refusal(1, 'seatComputer', { level: 'easy' })).toBe('suspect_present');
  await table.act(2, 'leave');
  expect(table.view().left).toBe('P2');
  await table.act(1, 'seatComputer', { level: 'easy' });
  await table.wait(5);
  expect(table.round().status).toBe('won');
});
