import { expect, test } from 'vitest';
import { alphabetOf, alsoOpenedBy, dealRising, newDeck } from '../src/index.ts';
import { openTable } from './table.ts';

/** Cat is easy, and every other word is hard. */
async function openRun(settings = {}) {
  const words = ['cat', { phrase: 'dog', topic: 'animals' }, 'owl', 'hen', 'pig'];
  const table = await openTable('suspect', { judge: 'file', lives: 2, misses: 3, ...settings }, words);
  const { deal } = table.world;
  table.played = [];
  table.world.deal = async (chosen, deck, played) => {
    table.played.push(played);
    return { ...(await deal(chosen, deck)), band: 'hard' };
  };
  table.room.round.band = 'easy';
  return Object.assign(table, { run: () => table.view(1).run });
}

test('a word scores by its difficulty and the misses left, and the last life ends the run', async () => {
  const table = await openRun();
  expect(table.run()).toMatchObject({ lives: 2, score: 0, over: false });
  await table.guess(1, 'ZCAT');
  expect(table.run()).toMatchObject({ score: 20, gain: { band: 'easy', points: 20 } });
  await table.act(1, 'next');
  expect([table.run().gain, table.round().topic]).toEqual([undefined, 'animals']);
  await table.guess(1, 'DOG');
  for (const lives of [1, 0]) {
    await table.act(1, 'next');
    await table.guess(1, 'XYZ');
    await table.tend();
    expect(table.run()).toMatchObject({ lives, score: 110, solved: 2, over: lives === 0 });
  }
  expect(table.run().missed).toEqual(['owl', 'hen']);
  await table.act(1, 'next');
  expect(table.run()).toMatchObject({ lives: 2, score: 0, over: false, missed: [], from: 5 });
  expect(table.played).toEqual([1, 2, 3, 0]);
  expect(table.player(1)).toMatchObject({ wins: 2, losses: 2 });
});

test.each([{ lives: 0 }, { suspects: 2 }])('with %j there is no run, and no category', async (settings) => {
  const table = await openRun(settings);
  await table.act(1, 'skip');
  expect([table.run(), table.round().number, table.round().topic]).toEqual([undefined, 2, undefined]);
});

test('a skip costs a life, even before a guess, but is no loss', async () => {
  const table = await openRun();
  await table.act(1, 'skip');
  await table.act(1, 'next');
  await table.guess(1, 'D');
  await table.act(1, 'skip');
  expect(table.run()).toMatchObject({ lives: 0, over: true, missed: ['cat', 'dog'] });
  expect(table.player(1)).toMatchObject({ losses: 0, points: 0 });
});

test.each([{ lives: 9 }, { misses: 20 }, { length: 3 }, { list: 'other' }])(
  'no score is carried over a change to %j',
  async (settings) => {
    const table = await openRun();
    await table.guess(1, 'CAT');
    await table.act(1, 'next');
    const { rules } = table.run();
    await table.act(1, 'settings', { settings: { picture: 'snowman', lives: 2 } });
    expect(table.run()).toMatchObject({ score: 30, rules });
    await table.act(1, 'settings', { settings });
    expect(table.run().score).toBe(0);
    expect(table.run().rules).not.toBe(rules);
  },
);

test('the computer cannot play a run for its owner', async () => {
  const table = await openRun();
  await table.act(1, 'leave');
  await table.act(1, 'seatComputer', { level: 'hard' });
  await table.wait(60);
  expect(table.round().status).toBe('won');
  await table.act(1, 'sit', { role: 'suspect' });
  expect(table.run().score).toBe(0);
});

test('a change after a guess can wait for the next round, and saves no life', async () => {
  const table = await openRun({ lives: 1 });
  await table.guess(1, 'XY');
  const settings = { misses: 9, picture: 'snowman' };
  expect(await table.refusal(1, 'settings', { settings })).toBe('round_running');
  expect(await table.refusal(1, 'settings', { settings: { suspects: 99 }, wait: true })).toBe('bad_request');
  await table.act(1, 'settings', { settings, wait: true });
  await table.act(1, 'settings', { settings: { hints: false }, wait: true });
  expect(table.view(1).you.nextSettings).toEqual({ misses: 9, hints: false });
  expect(table.view().settings).toMatchObject({ misses: 3, picture: 'snowman' });
  await table.guess(1, 'Z');
  expect(table.run().over).toBe(true);
  await table.act(1, 'next');
  expect([table.round().missLimit, table.view(1).you.nextSettings]).toEqual([9, undefined]);
});

test('a waiting change comes in after a skip, and one that no longer fits is dropped', async () => {
  const table = await openRun({ suspects: 3 });
  await table.guess(1, 'X');
  await table.act(1, 'settings', { settings: { misses: 9 }, wait: true });
  await table.act(1, 'skip');
  expect(table.round().missLimit).toBe(9);
  await table.guess(1, 'X');
  await table.act(1, 'settings', { settings: { suspects: 1 }, wait: true });
  await table.join();
  await table.act(1, 'skip');
  expect(table.view(1)).toMatchObject({ settings: { suspects: 3 }, round: { number: 3 } });
});

test.each([1, 2, 13, 300])(
  'rising words climb a list of %i, and each comes once before any again',
  (size) => {
    const entries = Array.from({ length: size }, (_, rank) => ({ phrase: `${rank}` }));
    let deck = newDeck('seed');
    const ranks = Array.from({ length: size + 1 }, (_, played) => {
      const dealt = dealRising(deck, entries, 'list', played);
      deck = dealt.deck;
      return Number(dealt.entry.phrase);
    });
    expect(new Set(ranks.slice(0, size)).size).toBe(size);
    expect(ranks[0]).toBeLessThan(Math.max(2, size / 6));
    expect(Math.max(...ranks.slice(0, 13))).toBeGreaterThanOrEqual(size * (5 / 6) - 1);
  },
);

test('a key knows the other letters that it opens', () => {
  expect(alsoOpenedBy('ي', alphabetOf('ar'))).toEqual(['ئ']);
  expect(alsoOpenedBy('ء', alphabetOf('ar'))).toEqual([]);
  expect(alsoOpenedBy('E', alphabetOf('fr')).join('')).toBe('ÉÈÊË');
  expect(alsoOpenedBy('E', alphabetOf('fr', 'strict'))).toEqual([]);
});
