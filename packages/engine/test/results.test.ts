import { describe, expect, test } from 'vitest';
import { roundEnded, withoutRemoved } from '../src/index.ts';
import { openTable, seatSuspects } from './table.ts';

const outcomes = (table) =>
  Object.fromEntries(table.round().results.map(({ name, outcome }) => [name, outcome]));
const places = (table) => table.view().players.map(({ place }) => place);

describe('ranking', () => {
  test('a duel goes to whoever won more rounds, however many blanks the other opened', async () => {
    const table = await seatSuspects(1, 'aaaaaaaaaaaab', { rounds: 2, misses: 1 });
    await table.guess(2, 'ax');
    await table.act(1, 'next');
    await table.act(2, 'setPhrase', { phrase: 'a' });
    await table.guess(1, 'a');
    expect(table.view()).toMatchObject({
      rankedBy: 'wins',
      match: { over: true, winners: ['P1'] },
      standings: [
        { wins: 2, points: 2, place: 1 },
        { wins: 0, points: 12, place: 2 },
      ],
    });
  });

  test('where all suspects share each result, points come first', async () => {
    const table = await openTable('suspect', { judge: 'file', suspects: 2 }, ['a', 'bbb']);
    await table.guess(1, 'a');
    await table.join();
    await table.act(1, 'next');
    await table.act(1, 'skip');
    await table.act(1, 'skip');
    await table.guess(table.round().awaited[0], 'x');
    if (table.round().awaited[0] === 1) await table.guess(1, 'y');
    await table.guess(2, 'b');
    expect(table.view().rankedBy).toBe('points');
    expect(table.view().players).toMatchObject([
      { wins: 2, points: 1, place: 2 },
      { wins: 1, points: 3, place: 1 },
    ]);
  });

  test('equals share a place and a match, and a teacher who judges has neither', async () => {
    const table = await seatSuspects(3, 'a', { classroom: true, voting: true, rounds: 1 });
    await table.guess(2, 'a');
    await table.guess(3, 'a');
    await table.guess(4, 'x');
    expect(places(table)).toEqual([undefined, 1, 1, 3]);
    expect(table.view().match.winners).toEqual(['P2', 'P3']);
    expect(table.player(1)).toMatchObject({ wins: 0, losses: 0, points: 0 });
    expect(outcomes(table)).toEqual({ P2: 'won', P3: 'won', P4: 'won' });
  });

  test('nobody wins a match with nothing', async () => {
    const table = await openTable('suspect', { judge: 'file', rounds: 1, misses: 1 });
    await table.guess(1, 'x');
    expect(table.view().match).toMatchObject({ over: true, winners: [] });
  });
});

describe('whom a round counts for', () => {
  test('its winner, whoever takes the seat afterwards', async () => {
    const table = await seatSuspects(1, 'a');
    await table.guess(2, 'a');
    await table.act(2, 'leave');
    await table.join();
    expect(table.round().winners).toEqual(['P2']);
    expect(outcomes(table)).toEqual({ P1: 'lost', P2: 'won' });
  });

  test('the judge who set the phrase, and not one who took over', async () => {
    const table = await openTable('suspect', { misses: 1 });
    await table.join();
    await table.act(2, 'setPhrase', { phrase: 'a' });
    await table.act(2, 'leave');
    await table.join();
    await table.guess(1, 'x');
    expect(outcomes(table)).toEqual({ P1: 'lost', P2: 'won' });
    expect(table.player(3)).toMatchObject({ role: 'judge', wins: 0, points: 0 });
  });

  test('a loss for whoever left on the last miss, and not for the newcomer', async () => {
    const table = await seatSuspects(1, 'a', { misses: 2 });
    await table.guess(2, 'x');
    await table.act(2, 'leave');
    await table.join();
    await table.guess(3, 'y');
    expect(outcomes(table)).toEqual({ P1: 'won', P2: 'lost' });
    expect(table.player(3).losses).toBe(0);
  });

  test('a win for the newcomer who finishes it, and not for whoever left', async () => {
    const table = await seatSuspects(1, 'a');
    await table.guess(2, 'x');
    await table.act(2, 'leave');
    await table.join();
    await table.guess(3, 'a');
    expect(outcomes(table)).toEqual({ P1: 'lost', P3: 'won' });
  });

  test('a loss for a newcomer who made every miss', async () => {
    const table = await seatSuspects(1, 'ab', { misses: 1 });
    await table.guess(2, 'a');
    await table.act(2, 'leave');
    await table.join();
    await table.guess(3, 'x');
    expect(outcomes(table)).toEqual({ P1: 'won', P3: 'lost' });
  });

  test('the computer, and not the absent suspect whom it played for', async () => {
    const table = await seatSuspects(1, 'cat');
    await table.guess(2, 'c');
    await table.drop(2);
    await table.wait(60);
    await table.act(1, 'seatComputer', { level: 'hard' });
    await table.wait(10);
    expect(table.round().winners).toEqual(['Computer']);
    expect(table.player(2)).toMatchObject({ wins: 0, losses: 0 });
  });

  test('the same people in the record of the round', async () => {
    const table = await seatSuspects(1, 'aa');
    const before = table.room;
    await table.guess(2, 'a');
    expect(roundEnded(before, table.room).round).toMatchObject({
      winners: ['P2'],
      results: [
        { id: 1, role: 'judge', outcome: 'lost', points: 0 },
        { id: 2, role: 'suspect', outcome: 'won', points: 2 },
      ],
    });
  });
});

describe("changing a match's length keeps the scores", () => {
  async function afterTwoWins(rounds) {
    const table = await openTable('suspect', { judge: 'file', rounds }, ['a']);
    await table.guess(1, 'a');
    await table.act(1, 'next');
    await table.guess(1, 'a');
    return table;
  }

  test.each([
    [3, 5, { round: 3, of: 5 }],
    [2, 3, { round: 3, of: 3 }],
    [0, 5, { round: 3, of: 5 }],
    [0, 2, { round: 1, of: 2 }],
    [2, 0, undefined],
  ])('from %i to %i after two rounds, the next is %j', async (from, rounds, match) => {
    const table = await afterTwoWins(from);
    await table.act(1, 'settings', { settings: { rounds } });
    expect(table.view().standings).toBeUndefined();
    await table.act(1, 'next');
    expect(table.view().match).toEqual(match && { ...match, over: false });
    expect(table.player(1)).toMatchObject({ wins: 2, points: 2 });
  });

  test('a length that has been reached ends the match on them', async () => {
    const table = await afterTwoWins(5);
    await table.act(1, 'settings', { settings: { rounds: 1 } });
    expect(table.view()).toMatchObject({ match: { round: 2, of: 2, over: true }, standings: [{ wins: 2 }] });
  });

  test('before the first guess of a round too', async () => {
    const table = await afterTwoWins(3);
    await table.act(1, 'next');
    await table.act(1, 'settings', { settings: { rounds: 4 } });
    expect(table.view()).toMatchObject({ match: { round: 3, of: 4 }, players: [{ wins: 2 }] });
  });
});

describe('someone who left and comes back', () => {
  test('has their score again, under their name', async () => {
    const table = await seatSuspects(1, 'aa');
    await table.guess(2, 'a');
    await table.act(2, 'leave');
    await table.rejoin(2);
    expect(table.player(2)).toMatchObject({ name: 'P2', wins: 1, points: 2 });
  });

  test('goes on with a round that they have played in', async () => {
    const table = await seatSuspects(2, 'abc');
    await table.guess(2, 'a');
    await table.act(2, 'leave');
    await table.rejoin(2);
    await table.guess(3, 'b');
    await table.guess(2, 'c');
    expect(table.round().winners).toEqual(['P2', 'P3']);
  });

  test('starts a rematch from nothing, like everyone', async () => {
    const table = await seatSuspects(1, 'a', { rounds: 1 });
    await table.guess(2, 'a');
    await table.act(2, 'leave');
    await table.act(1, 'next');
    await table.rejoin(2);
    expect(table.player(2)).toMatchObject({ wins: 0, points: 0 });
  });

  test('cannot guess the phrase that they set', async () => {
    const table = await openTable('suspect', { suspects: 2 });
    await table.join('judge');
    await table.act(2, 'setPhrase', { phrase: 'a' });
    await table.act(2, 'leave');
    await expect(table.rejoin(2, 'suspect')).rejects.toMatchObject({ code: 'round_running' });
    await table.rejoin(2);
    expect(table.view(2)).toMatchObject({ you: { role: 'judge' }, round: { phrase: 'a' } });
  });
});

describe("a removed player's name vanishes", () => {
  test('from a running round', async () => {
    const table = await seatSuspects(2, 'ab', { clock: 5 });
    await table.guess(2, 'a');
    await table.wait(10);
    expect(table.round()).toMatchObject({ last: { by: 'P2' }, notice: { name: 'P2' } });
    await table.act(1, 'remove', { player: 2 });
    expect(JSON.stringify(table.view())).not.toContain('P2');
  });

  test('from a result, the standings and the record, where the others move up', async () => {
    const table = await seatSuspects(2, 'a', { rounds: 1 });
    const before = table.room;
    await table.guess(2, 'a');
    const { round } = roundEnded(before, table.room);
    await table.act(1, 'remove', { player: 2 });
    const record = withoutRemoved(round, table.room);
    expect(JSON.stringify([table.view(), record])).not.toContain('P2');
    expect([table.view().match.winners, record.closing.match.winners]).toEqual([['P3'], ['P3']]);
  });

  test('also after they have left, and a dealt name takes the place of a typed one', async () => {
    const table = await seatSuspects(2, 'a', { rounds: 1 });
    await table.guess(2, 'a');
    await table.act(2, 'leave');
    expect(table.view(1).you.former).toEqual([{ id: 2, name: 'P2' }]);
    await table.act(1, 'remove', { player: 2 });
    await table.act(1, 'settings', { settings: { dealtNames: true } });
    expect(JSON.stringify(table.view(1))).not.toMatch(/P2|P3/);
    expect(table.round().winners).toEqual(['Green Frog']);
  });

  test('and their score does not come back', async () => {
    const table = await seatSuspects(1, 'a');
    await table.guess(2, 'a');
    await table.act(1, 'remove', { player: 2 });
    await table.rejoin(2);
    expect(table.view().players[1]).toMatchObject({ id: 3, wins: 0 });
  });
});
