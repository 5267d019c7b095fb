import { expect, test } from 'vitest';
import { openTable, seatSuspects } from './table.ts';

test('suspects take turns, and a whole-phrase guess or a hint takes one', async () => {
  const table = await seatSuspects(3, 'zebra');
  expect(await table.refusal(3, 'guess', { letter: 'z' })).toBe('not_your_turn');
  await table.guess(2, 'z');
  await table.act(3, 'solve', { phrase: 'zones' });
  expect(await table.refusal(3, 'hint')).toBe('not_your_turn');
  await table.act(4, 'hint');
  expect(table.round()).toMatchObject({ awaited: [2], missesLeft: 4, last: { by: 'P4' } });
});

test('turns carry on from round to round, and only the host moves on', async () => {
  const table = await seatSuspects(3, 'a', { swap: false });
  await table.guess(2, 'a');
  expect(await table.refusal(2, 'next')).toBe('not_host');
  await table.act(1, 'next');
  await table.act(1, 'setPhrase', { phrase: 'b' });
  expect(table.round().awaited).toEqual([3]);
});

test('a refresh keeps the turn, and a longer absence passes it at no cost', async () => {
  const table = await seatSuspects(2, 'cat');
  await table.drop(2);
  await table.wait(4);
  expect(table.round().awaited).toEqual([2]);
  await table.wait(1);
  await table.guess(3, 'ca');
  expect(table.round()).toMatchObject({ awaited: [3], missesLeft: 6 });
});

test('a turn that runs out passes at no cost', async () => {
  const table = await seatSuspects(2, 'cat', { clock: 10 });
  await table.wait(9);
  expect(table.round()).toMatchObject({ awaited: [2], timeLeft: 1000 });
  await table.wait(1);
  expect(table.round()).toMatchObject({ awaited: [3], timeLeft: 10_000, missesLeft: 6 });
});

test('the most-voted letter is played when all have voted', async () => {
  const table = await seatSuspects(3, 'cat', { voting: true });
  await table.guess(2, 'x');
  await table.guess(3, 'c');
  expect(table.round()).toMatchObject({ board: '___', awaited: [4] });
  await table.guess(4, 'C');
  expect(table.round()).toMatchObject({ board: 'C__', wrong: [], votes: undefined });
  expect(table.view().players.map(({ points }) => points)).toEqual([0, 0, 1, 1]);
});

test('when the clock runs out, a tie goes to the letter voted first', async () => {
  const table = await seatSuspects(3, 'cat', { voting: true, clock: 10 });
  await table.guess(4, 't');
  await table.guess(2, 'a');
  await table.guess(4, 't');
  await table.wait(10);
  expect(table.round().board).toBe('__T');
  await table.wait(10);
  expect(table.round()).toMatchObject({ board: '__T', missesLeft: 6 });
});

test('a whole phrase needs more than half of the votes', async () => {
  const table = await seatSuspects(3, 'cat', { voting: true, clock: 10 });
  await table.act(2, 'solve', { phrase: 'dog' });
  await table.wait(10);
  expect(table.round().missesLeft).toBe(6);
  await table.act(2, 'solve', { phrase: 'cat' });
  await table.act(3, 'solve', { phrase: 'C A T' });
  await table.guess(4, 'x');
  expect(table.round().status).toBe('won');
});

test('a vote does not wait for someone who is away or has left', async () => {
  const table = await seatSuspects(3, 'cat', { voting: true });
  await table.guess(3, 'x');
  await table.act(3, 'leave');
  await table.guess(2, 'c');
  await table.drop(4);
  await table.wait(5);
  expect(table.round()).toMatchObject({ board: 'C__', wrong: [] });
});

test('a latecomer changes nothing in the running round', async () => {
  const table = await seatSuspects(2, 'ab', { suspects: 3 });
  await table.guess(2, 'a');
  const before = table.round();
  await table.join();
  expect(table.round()).toEqual(before);
  expect(await table.refusal(4, 'guess', { letter: 'b' })).toBe('next_round');
  await table.guess(3, 'b');
  expect(table.view().players.map(({ wins }) => wins)).toEqual([0, 1, 1, 0]);
});

test("the judge's role goes round", async () => {
  const table = await seatSuspects(2, 'a');
  const judges = [];
  for (let round = 0; round < 3; round++) {
    await table.act(1, 'skip');
    judges.push(table.roles().indexOf('judge') + 1);
  }
  expect(judges).toEqual([2, 3, 1]);
});

test('a match counts finished rounds only, and the rematch starts from nothing', async () => {
  const table = await openTable('suspect', { judge: 'file', rounds: 2 });
  await table.guess(1, 'cat');
  await table.act(1, 'next');
  await table.act(1, 'skip');
  expect(table.view().match).toEqual({ round: 2, of: 2, over: false });
  await table.guess(1, 'owl');
  expect(table.view()).toMatchObject({ match: { over: true }, players: [{ wins: 2 }] });
  await table.act(1, 'next');
  expect(table.view()).toMatchObject({ match: { round: 1, over: false }, players: [{ wins: 0, points: 0 }] });
});

test('everyone is told whose turn ran out, each time, until the next move', async () => {
  const table = await seatSuspects(2, 'cat', { clock: 10 });
  await table.wait(10);
  const first = table.round().notice;
  expect(first).toMatchObject({ kind: 'timeUp', name: 'P2' });
  await table.wait(20);
  expect(table.round().notice.name).toBe('P2');
  expect(table.round().notice.id).not.toBe(first.id);
  await table.guess(3, 'c');
  expect(table.round().notice).toBeUndefined();
});

test('everyone is told when closing a vote dropped the hint or the phrase that led it', async () => {
  const table = await seatSuspects(5, 'cat', { voting: true });
  await table.act(2, 'hint');
  await table.act(1, 'closeVote');
  expect(table.round()).toMatchObject({ board: '___', notice: { kind: 'voteDropped', attempt: 'hint' } });
  for (const seat of [2, 3]) await table.act(seat, 'solve', { phrase: 'cot' });
  await table.guess(4, 'a');
  await table.act(1, 'closeVote');
  expect(table.round()).toMatchObject({ board: '_A_', notice: { kind: 'voteDropped', attempt: 'solve' } });
  await table.guess(4, 'x');
  await table.act(5, 'hint');
  await table.act(1, 'closeVote');
  expect(table.round()).toMatchObject({ wrong: ['X'], notice: { attempt: 'hint' } });
  await table.guess(4, 't');
  await table.act(1, 'closeVote');
  expect(table.round().notice).toBeUndefined();
});
