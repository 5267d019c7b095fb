import { describe, expect, test } from 'vitest';
import { roundAsPlayedBy, roundEnded, withOwnResults } from '../src/index.ts';
import { openTable, seatSuspects } from './table.ts';

const CLASS = { classroom: true, race: true, swap: false, misses: 1 };

describe('a racer who is out of misses', () => {
  test('finishes the word on their own screen, and their result stays as it was', async () => {
    const table = await seatSuspects(2, 'cat', CLASS);
    expect(await table.refusal(2, 'finishWord', { letter: 'c' })).toBe('nothing_to_finish');
    await table.guess(2, 'cx');
    const lost = table.player(2);
    expect(await table.refusal(2, 'finishWord', { letter: 'x' })).toBe('already_tried');
    for (const letter of 'zat') await table.act(2, 'finishWord', { letter });
    expect(table.view(2).round).toMatchObject({
      board: 'CAT',
      wrong: ['X', 'Z'],
      missesLeft: 0,
      finishing: true,
    });
    expect(table.view(2).you.can).not.toContain('finishWord');
    expect(table.view(3).round.board).toBe('___');
    expect(table.player(2)).toEqual(lost);

    await table.guess(3, 'ca');
    const before = table.room;
    await table.guess(3, 't');
    const played = roundAsPlayedBy(roundEnded(before, table.room), 2);
    expect(played).toMatchObject({
      outcome: 'lost',
      board: 'C__',
      moves: [{ letter: 'C' }, { letter: 'X' }],
    });
    expect(table.player(2)).toMatchObject({ wins: 0, losses: 1, points: 0 });
    expect(table.player(3).points).toBe(120);
  });
});

test('a class’s finished round can be cut down to one pupil’s results, or to nobody’s', async () => {
  const table = await seatSuspects(2, 'ab', { ...CLASS, rounds: 1 });
  await table.guess(2, 'ab');
  const before = table.room;
  await table.guess(3, 'x');
  const { round } = roundEnded(before, table.room);
  expect(withOwnResults(round, 3)).toMatchObject({
    results: [{ name: 'P3', outcome: 'lost' }],
    closing: { standings: [{ name: 'P3', place: undefined }] },
  });
  expect(JSON.stringify(withOwnResults(round, 3))).not.toContain('P2');
  expect(JSON.stringify(withOwnResults(round, undefined))).not.toMatch(/P\d/);
});

test('a freed seat keeps its score for a return, until its player is removed outright', async () => {
  const table = await seatSuspects(2, 'ab', CLASS);
  await table.guess(2, 'ab');
  await table.guess(3, 'ab');
  for (const player of [2, 3]) await table.act(1, 'remove', { player, keepResults: true });
  expect(table.view()).toMatchObject({ removed: undefined, players: [{ id: 1 }] });
  await table.rejoin(2);
  expect(table.player(2).wins).toBe(1);
  await table.act(1, 'remove', { player: 3 });
  expect(table.view().removed).toEqual([3]);
});

describe('pupils cannot read out the teacher’s list', () => {
  test.each([1, 2])('in an endless class with %i seats, once the teacher is gone', async (suspects) => {
    const table = await openTable('spectator', { ...CLASS, race: false, judge: 'file', suspects, rounds: 0 });
    await table.join();
    await table.act(1, 'deal');
    await table.guess(2, 'x');
    await table.drop(1);
    await table.wait(120);
    expect(await table.refusal(2, 'next')).toBe('not_host');
    expect(table.round().starters).toEqual([1]);
  });

  test('by drawing and taking back as its judge', async () => {
    const table = await seatSuspects(2, 'a', { ...CLASS, race: false, swap: true });
    await table.guess(2, 'a');
    await table.act(1, 'next');
    await table.act(2, 'draw');
    expect(await table.refusal(2, 'takeBack')).toBe('not_host');
  });
});
