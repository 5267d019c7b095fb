import { describe, expect, test } from 'vitest';
import { lookOf, readChat, roundAsPlayedBy, roundEnded, seatOf, takesWatchers } from '../src/index.ts';
import { openTable, seatSuspects } from './table.ts';

const race = (count, phrase, settings = {}) =>
  seatSuspects(count, phrase, { race: true, swap: false, ...settings });
const points = (table) => table.view().players.map((player) => player.points);

describe('a race', () => {
  test('gives each suspect a private board, and the others only counts', async () => {
    const table = await race(2, 'zebra');
    await table.guess(2, 'zx');
    await table.act(2, 'solve', { phrase: 'zones' });
    await table.act(3, 'hint');
    await table.guess(3, 'xe');
    expect(table.view(2).round).toMatchObject({
      board: 'Z____',
      wrong: ['X'],
      wrongPhrases: ['zones'],
      missesLeft: 4,
    });
    expect(table.view(3).round).toMatchObject({
      board: 'ZE___',
      last: { letter: 'E', number: 3 },
      missesLeft: 4,
    });
    for (const viewer of [1, undefined]) {
      expect(table.view(viewer).round).toMatchObject({ board: '_____', wrong: [], hits: [], missesLeft: 6 });
    }
    expect(table.view().players.map(({ progress }) => progress)).toEqual([
      undefined,
      { open: 1, blanks: 5, missesLeft: 4 },
      { open: 2, blanks: 5, missesLeft: 4 },
    ]);
  });

  test('ends when everyone has finished or is gone, with a result of their own for each', async () => {
    const table = await race(3, 'ab', { misses: 1 });
    await table.guess(2, 'ab');
    await table.guess(3, 'x');
    expect(await table.refusal(3, 'guess', { letter: 'a' })).toBe('round_over');
    expect(table.view(3).round).toMatchObject({ status: 'guessing', phrase: undefined, awaited: [4] });
    expect(table.player(3).progress.outcome).toBe('lost');
    await table.drop(4);
    await table.wait(60);
    expect(table.round().results.map(({ id }) => id)).toEqual([1, 2, 3]);
    expect([1, 2, 3, undefined].map((id) => table.view(id).round.status)).toEqual([
      'won',
      'won',
      'lost',
      'won',
    ]);
    expect(table.view(3).round).toMatchObject({ phrase: 'ab', winners: ['P2'] });
  });

  test('ends when the clock runs out, which no guess winds back', async () => {
    const table = await race(1, 'ab', { clock: 30 });
    await table.wait(20);
    await table.guess(2, 'a');
    await table.wait(10);
    expect(table.round()).toMatchObject({ status: 'lost', winners: ['P1'] });
  });

  test('is ended by the host alone, and only a race is', async () => {
    const table = await race(2, 'a');
    await table.guess(2, 'a');
    expect(await table.refusal(2, 'endRound')).toBe('not_host');
    await table.act(1, 'endRound');
    expect(table.view().players).toMatchObject([{ losses: 1 }, { wins: 1 }, { losses: 1, points: 0 }]);
    expect(await (await seatSuspects(2, 'a')).refusal(1, 'endRound')).toBe('no_race');
  });

  test.each([
    [true, [0, 120, 102, 88, 100, 0]],
    [false, [0, 100, 92, 83, 100, 0]],
  ])('pays 50 for solving and up to 50 for misses left; with speed %s, %j', async (speed, expected) => {
    const table = await race(5, 'ab', { speed });
    await table.act(2, 'solve', { phrase: 'AB' });
    await table.guess(3, 'xab');
    await table.act(4, 'hint');
    await table.guess(4, 'xb');
    await table.guess(5, 'ab');
    await table.guess(6, 'a');
    await table.act(1, 'endRound');
    expect(points(table)).toEqual(expected);
    expect(table.round().results.map((result) => result.points)).toEqual(expected);
  });

  test('lets a latecomer start at once, and gives someone who comes back the board that they left', async () => {
    const table = await race(2, 'cat', { suspects: 3 });
    await table.guess(2, 'xy');
    await table.act(2, 'leave');
    await table.join();
    await table.guess(4, 'c');
    await table.rejoin(2);
    expect([table.view(4).round.board, table.view(2).round.missesLeft]).toEqual(['C__', 4]);
  });

  test('holds back all that a finisher says until it ends, so a refusal tells nothing', async () => {
    const table = await race(3, 'ab', { misses: 1 });
    const say = (id, text) => readChat(table.room, seatOf(table.room, id), text, table.world);
    await table.guess(2, 'ab');
    await table.guess(3, 'x');
    for (const id of [2, 3])
      for (const text of ['ab', 'try a']) expect(() => say(id, text)).toThrow('You have finished');
    expect(say(4, 'hello')).toBe('hello');
    await table.act(1, 'endRound');
    expect(say(2, 'ab')).toBe('ab');
  });

  test("is recorded with each suspect's own moves, and stays a race on screen when the next is not", async () => {
    const table = await race(2, 'ab');
    await table.guess(2, 'xab');
    await table.act(3, 'hint');
    const before = table.room;
    await table.act(1, 'endRound');
    const record = JSON.parse(JSON.stringify(roundEnded(before, table.room)));
    expect(roundAsPlayedBy(record, undefined)).toMatchObject({ outcome: 'won', board: '__', moves: [] });
    expect(roundAsPlayedBy(record, 2)).toMatchObject({ outcome: 'won', board: 'AB', missesLeft: 5 });
    expect(roundAsPlayedBy(record, 3)).toMatchObject({
      outcome: 'lost',
      moves: [{ kind: 'hint', letter: 'A', count: 1 }],
    });
    await table.act(1, 'settings', { settings: { race: false } });
    expect(table.view(3)).toMatchObject({ guessing: 'race', round: { board: 'A_', status: 'lost' } });
  });

  test('refuses a judge that dodges, and is the only way to seat more than 40', async () => {
    for (const judge of ['clever', 'mystery']) {
      await expect(openTable('suspect', { race: true, judge })).rejects.toMatchObject({ code: 'race_judge' });
    }
    const table = await openTable('spectator', { race: true, judge: 'file', suspects: 100 });
    expect(await table.refusal(1, 'settings', { settings: { judge: 'clever' } })).toBe('race_judge');
    expect(await table.refusal(1, 'settings', { settings: { race: false } })).toBe('bad_request');
  });

  test('can be run by the computer', async () => {
    const table = await openTable('judge', { race: true });
    await table.act(1, 'seatComputer', { level: 'hard' });
    await table.act(1, 'setPhrase', { phrase: 'cat' });
    await table.wait(8);
    expect(table.round().winners).toEqual(['Computer']);
  });
});

describe('teams', () => {
  const teamsOf = (table) => table.view().players.map(({ team }) => team);

  test('fill evenly, can be arranged, and score their average', async () => {
    const table = await race(5, 'a', { classroom: true, teams: 2, speed: false, rounds: 1 });
    expect(teamsOf(table)).toEqual([undefined, 1, 2, 1, 2, 1]);
    expect(await table.refusal(1, 'setTeam', { player: 6, team: 3 })).toBe('no_such_team');
    await table.act(1, 'setTeam', { player: 5, team: 1 });
    for (const id of [2, 3, 4]) await table.guess(id, 'a');
    expect(await table.refusal(1, 'dealTeams')).toBe('round_running');
    await table.act(1, 'endRound');
    await table.act(3, 'leave');
    expect(table.view().teams).toEqual([
      { team: 1, size: 4, points: 50, place: 2 },
      { team: 2, size: 1, points: 100, place: 1 },
    ]);
  });

  test('are dealt anew, evenly, when their number changes', async () => {
    const table = await race(7, 'a', { classroom: true, teams: 2 });
    await table.act(1, 'settings', { settings: { teams: 3 } });
    expect(table.view().teams.map(({ size }) => size)).toEqual([3, 2, 2]);
    await table.act(1, 'settings', { settings: { teams: 0 } });
    expect(table.view().teams).toBeUndefined();
  });
});

test('a lobby waits for the host to start the first round', async () => {
  const table = await openTable('suspect', { judge: 'file', suspects: 4, lobby: true });
  await table.join();
  expect(await table.refusal(2, 'deal')).toBe('not_host');
  await table.act(1, 'deal');
  expect(table.round().status).toBe('guessing');
});

test('dealt names say each look, replace typed ones, and a hundred looks all differ', async () => {
  const table = await openTable('judge', { classroom: true });
  await table.join('suspect', 'Rude');
  await table.act(1, 'settings', { settings: { dealtNames: true } });
  await table.join('suspect', '');
  expect(table.view().players.map(({ name }) => name)).toEqual(['P1', 'Blue Owl', 'Green Frog']);
  expect(new Set(Array.from({ length: 101 }, (_, index) => JSON.stringify(lookOf(index + 1)))).size).toBe(
    101,
  );
});

test('a room can be closed to watchers, at once or when it is locked', async () => {
  const table = await openTable('judge', { watchers: 'untilLocked' });
  expect(takesWatchers(table.room)).toBe(true);
  await table.act(1, 'lock', { locked: true });
  expect([takesWatchers(table.room), table.view().closed]).toEqual([false, true]);
});

test('homework is played as it was set, once, and unwatched', async () => {
  const plan = { assignment: { id: 'week' } };
  const table = await openTable('suspect', { judge: 'file', rounds: 2 }, ['a', 'b'], plan);
  expect(table.view(1)).toMatchObject({ mode: 'homework', freeSeats: [], closed: true });
  expect(table.view(1).you.can).toEqual(['guess', 'solve', 'leave']);
  expect(await table.refusal(1, 'skip')).toBe('homework');
  expect(await table.refusal(1, 'settings', { settings: { misses: 25 } })).toBe('homework');
  await table.guess(1, 'a');
  await table.act(1, 'next');
  await table.guess(1, 'b');
  expect(await table.refusal(1, 'next')).toBe('homework_done');
});
