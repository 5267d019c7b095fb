import { describe, expect, test } from 'vitest';
import { openTable, seatSuspects } from './table.ts';

const outcomes = (table) =>
  Object.fromEntries(table.round().results.map(({ name, outcome }) => [name, outcome]));

const WAYS = [{ race: true }, { voting: true }, {}];

/** Whoever is awaited and connected guesses these letters, until the round ends. */
async function playOut(table, letters, among) {
  for (let step = 0; table.round().status === 'guessing' && step < 20; step++) {
    const id = table.round().awaited.find((each) => among.includes(each));
    const { hits, wrong } = table.view(id).round;
    await table.guess(
      id,
      [...letters].find((letter) => ![...hits, ...wrong].includes(letter)),
    );
  }
}

describe('a racer who loses the network', () => {
  async function lastRacerDropped(settings = {}) {
    const table = await seatSuspects(2, 'ab', { race: true, classroom: true, ...settings });
    await table.guess(2, 'ab');
    await table.guess(3, 'a');
    await table.drop(3);
    return table;
  }

  test('is waited for, and finishes on return', async () => {
    const table = await lastRacerDropped();
    await table.wait(59);
    expect(table.round()).toMatchObject({ status: 'guessing', awaited: [3] });
    await table.connect(3);
    await table.guess(3, 'b');
    expect(outcomes(table)).toEqual({ P2: 'won', P3: 'won' });
  });

  test.each([
    ['they are gone', {}, (table) => table.wait(60)],
    ['the clock runs out', { clock: 10 }, (table) => table.wait(10)],
    ['the host ends it', {}, (table) => table.act(1, 'endRound')],
  ])('has no loss when %s', async (_, settings, end) => {
    const table = await lastRacerDropped(settings);
    await end(table);
    expect(outcomes(table)).toEqual({ P2: 'won' });
    expect(table.player(3).losses).toBe(0);
  });

  test('gives the judge no win, where nobody else raced', async () => {
    const table = await seatSuspects(1, 'ab', { race: true, clock: 10 });
    await table.drop(2);
    await table.wait(10);
    expect(table.round()).toMatchObject({ status: 'lost', results: [] });
  });

  test('is not one who walks away from a board', async () => {
    const table = await lastRacerDropped();
    await table.connect(3);
    await table.act(3, 'leave');
    expect(outcomes(table)).toEqual({ P2: 'won', P3: 'lost' });
  });
});

describe.each(WAYS)('with %j', (way) => {
  const settings = { classroom: true, misses: 2, ...way };

  test.each([
    ['AB', 'won'],
    ['XY', 'lost'],
  ])('who never saw a round has no result, and is not waited for (%s)', async (letters, outcome) => {
    const table = await openTable('judge', settings);
    await table.join();
    await table.join();
    await table.drop(3);
    await table.wait(5);
    await table.act(1, 'setPhrase', { phrase: 'ab' });
    await playOut(table, letters, [2]);
    expect(outcomes(table)).toEqual({ P2: outcome });
  });

  test('who was cut off has no loss', async () => {
    const table = await seatSuspects(2, 'ab', settings);
    await table.drop(3);
    await table.wait(6);
    await table.guess(2, 'xy');
    await table.wait(60);
    expect(outcomes(table)).toEqual({ P2: 'lost' });
  });

  test('who comes back during a round plays it', async () => {
    const table = await openTable('judge', settings);
    await table.join();
    await table.join();
    await table.drop(3);
    await table.act(1, 'setPhrase', { phrase: 'ab' });
    await table.connect(3);
    await playOut(table, 'AB', [2, 3]);
    expect(outcomes(table)).toEqual({ P2: 'won', P3: 'won' });
  });

  test.each([1, 40])('a class of %i on an own list does not start without its teacher', async (suspects) => {
    const table = await openTable('spectator', { ...settings, judge: 'file', rounds: 3, suspects });
    table.room = { ...table.room, source: { ...table.room.source, own: true } };
    await table.drop(1);
    await table.wait(61);
    await table.join();
    expect(await table.refusal(2, 'deal')).toBe('not_host');
    await table.connect(1);
    await table.act(1, 'deal');
    expect(table.round().status).toBe('guessing');
  });

  test.each([1, 40])('only the teacher starts a rematch in a class of %i', async (suspects) => {
    const table = await seatSuspects(1, 'a', { ...settings, suspects, rounds: 2 });
    await table.guess(2, 'a');
    await table.act(1, 'leave');
    await table.drop(1);
    await table.wait(61);
    await table.act(2, 'next');
    await table.act(2, 'deal');
    await table.guess(2, 'cat');
    await table.wait(600);
    expect(await table.refusal(2, 'next')).toBe('not_host');
    expect(table.round().starters).toEqual([1]);
    await table.connect(1);
    await table.act(1, 'next');
    expect(table.view().match).toMatchObject({ round: 1, over: false });
  });
});

describe('a host who is there and does nothing', () => {
  async function group(settings) {
    const table = await openTable('suspect', { judge: 'file', suspects: 3, ...settings }, ['a']);
    await table.join();
    return table;
  }

  async function holdsUpForAMinute(table, type) {
    await table.wait(59);
    expect(table.view(2).you.can).not.toContain(type);
    await table.wait(1);
    await table.act(2, type);
  }

  test('holds up the next round for a minute, and no later one', async () => {
    const table = await group({ rounds: 2 });
    await table.guess(1, 'a');
    await holdsUpForAMinute(table, 'next');
    for (const number of [3, 4]) {
      await table.guess(2, 'a');
      await table.act(2, 'next');
      expect(table.round().number).toBe(number);
    }
  });

  test('is passed over until they guess, which takes no turn from another', async () => {
    const table = await group();
    await table.wait(60);
    await table.guess(2, 'uv');
    await table.guess(1, 'w');
    expect(await table.refusal(1, 'guess', { letter: 'x' })).toBe('not_your_turn');
    await table.guess(2, 'x');
    await table.wait(59);
    expect(table.round().awaited).toEqual([1]);
  });

  test('is left out of each vote until they cast one', async () => {
    const table = await group({ voting: true });
    await table.guess(2, 'u');
    await table.wait(60);
    await table.guess(2, 'v');
    expect(table.round().missesLeft).toBe(4);
    await table.guess(1, 'w');
    await table.guess(2, 'w');
    await table.guess(2, 'x');
    expect(table.round()).toMatchObject({ missesLeft: 3, awaited: [1] });
  });

  test('has their turn back when nobody else is there', async () => {
    const table = await group();
    await table.wait(60);
    await table.drop(2);
    await table.wait(5);
    expect(table.round().awaited).toEqual([1]);
  });

  test('has the minute anew after doing something', async () => {
    const table = await group();
    await table.guess(1, 'a');
    await table.wait(50);
    await table.act(1, 'settings', { settings: { misses: 8 } });
    await holdsUpForAMinute(table, 'next');
  });

  test('holds up a phrase for a minute', async () => {
    const table = await openTable('judge', { suspects: 3 });
    await table.join();
    await holdsUpForAMinute(table, 'deal');
  });

  test('holds up a race for a minute', async () => {
    const table = await group({ race: true });
    await table.guess(2, 'a');
    await holdsUpForAMinute(table, 'endRound');
  });

  test('holds up a turn or a vote for a minute', async () => {
    const turns = await group();
    await turns.wait(60);
    expect(turns.round()).toMatchObject({ awaited: [2], missesLeft: 6, notice: { player: 1 } });
    const vote = await group({ voting: true });
    await vote.guess(2, 'a');
    await vote.wait(60);
    expect(vote.round().status).toBe('won');
  });

  test('may be a teacher who is explaining the word', async () => {
    const table = await seatSuspects(2, 'a', { classroom: true });
    await table.guess(2, 'a');
    await table.wait(600);
    expect(await table.refusal(2, 'next')).toBe('not_host');
  });
});
