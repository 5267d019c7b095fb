import { expect, test } from 'vitest';
import { openTable, seatSuspects } from './table.ts';

test('the host role passes on after 60 s, and returns to the creator', async () => {
  const table = await seatSuspects(2, 'cat');
  await table.drop(1);
  await table.wait(59);
  expect(table.view().host.id).toBe(1);
  await table.wait(1);
  expect(table.view().host.id).toBe(2);
  await table.connect(1);
  expect(table.view().host.id).toBe(1);
});

test('the host can free the seat of an absent creator, who is still host on return', async () => {
  const table = await openTable('suspect');
  await table.join();
  expect(await table.refusal(1, 'remove', { player: 1 })).toBe('creator_stays');
  await table.drop(1);
  await table.wait(60);
  expect(table.view(2).you.removable).toEqual([1]);
  await table.act(2, 'remove', { player: 1 });
  expect(table.view(2)).toMatchObject({ freeSeats: ['suspect'], you: { removable: [] } });
  expect(await table.refusal(2, 'remove', { player: 1 })).toBe('creator_stays');
  await table.join();
  await table.connect(1);
  expect(table.view(1).you).toMatchObject({ host: true, role: 'spectator' });
});

test('a creator who left is host again on return, and may sit again', async () => {
  const table = await seatSuspects(1, 'a');
  await table.act(1, 'leave');
  await table.drop(1);
  expect(table.view()).toMatchObject({ host: { id: 2 }, freeSeats: ['judge'] });
  await table.guess(2, 'a');
  await table.connect(1);
  await table.act(1, 'sit', { role: 'judge' });
  expect(table.view(1).you).toMatchObject({ role: 'judge', host: true });
});

test('a class has no gallows and no chat, and nobody replaces its teacher', async () => {
  const table = await openTable('spectator', { classroom: true, judge: 'file', rounds: 3 });
  expect(table.view().settings).toMatchObject({ picture: 'snowman', chat: false, suspects: 40 });
  await table.join();
  await table.act(1, 'deal');
  await table.drop(1);
  await table.wait(600);
  expect(table.view().host.id).toBe(1);
  await table.guess(2, 'cat');
  expect(await table.refusal(2, 'next')).toBeUndefined();
});

test('a class waits for a teacher who does not play to start it', async () => {
  const table = await openTable('spectator', { classroom: true, judge: 'file' });
  await table.join();
  await table.act(1, 'settings', { settings: { order: 'sequential' } });
  expect(await table.refusal(2, 'guess', { letter: 'c' })).toBe('no_phrase_yet');
  expect(await table.refusal(2, 'deal')).toBe('not_host');
  await table.act(1, 'deal');
  await table.guess(2, 'c');
  expect(table.round()).toMatchObject({ number: 1, board: 'C__' });
});

test('if the judge leaves, the round is finished and the server can deal the next', async () => {
  const table = await seatSuspects(1, 'a');
  await table.act(1, 'leave');
  await table.guess(2, 'a');
  await table.act(2, 'next');
  await table.act(2, 'deal');
  expect(table.view(2).round).toMatchObject({ board: '___', phrase: undefined });
});

test('the server deals in place of a judge only once that judge is gone', async () => {
  const table = await openTable('judge');
  await table.join();
  await table.drop(1);
  expect(await table.refusal(2, 'deal')).toBe('judge_present');
  await table.wait(60);
  expect(await table.refusal(2, 'deal')).toBeUndefined();
});

test('whoever set the phrase can come back to judge it, but not to guess it', async () => {
  const table = await openTable('judge');
  await table.act(1, 'setPhrase', { phrase: 'cat' });
  await table.act(1, 'leave');
  expect(await table.refusal(1, 'sit', { role: 'suspect' })).toBe('round_running');
  expect(await table.refusal(1, 'sit', { role: 'judge' })).toBeUndefined();
});

test('rules change between rounds, and chat at any time', async () => {
  const table = await seatSuspects(1, 'ab');
  await table.guess(2, 'a');
  expect(await table.refusal(2, 'settings', { settings: { chat: false } })).toBe('not_host');
  expect(await table.refusal(1, 'settings', { settings: { misses: 9 } })).toBe('round_running');
  await table.act(1, 'settings', { settings: { chat: false, misses: 6 } });
  await table.guess(2, 'b');
  await table.act(1, 'settings', { settings: { misses: 9, judge: 'file' } });
  expect(table.round()).toMatchObject({ status: 'won', missesLeft: 6 });
  await table.act(1, 'next');
  expect(table.round()).toMatchObject({ status: 'guessing', missesLeft: 9 });
  expect(table.roles()).toEqual(['suspect', 'suspect']);
});

test('a locked room seats nobody', async () => {
  const table = await openTable('judge');
  await table.act(1, 'lock', { locked: true });
  await expect(table.join()).rejects.toMatchObject({ code: 'locked' });
});

test('a skipped round takes its points back, and only its own', async () => {
  const table = await openTable('suspect', { judge: 'file' });
  await table.guess(1, 'cat');
  await table.act(1, 'next');
  await table.guess(1, 'do');
  expect(table.view().players[0].points).toBe(5);
  await table.act(1, 'skip');
  expect(table.view().players[0]).toMatchObject({ points: 3, wins: 1, losses: 0 });
});

test('a match’s standings keep whoever leaves, until the rematch', async () => {
  const table = await openTable('suspect', { judge: 'file', suspects: 3, rounds: 1 });
  await table.join();
  for (const [seat, letter] of [
    [1, 'c'],
    [2, 'a'],
    [1, 't'],
  ])
    await table.guess(seat, letter);
  await table.act(1, 'leave');
  expect(table.view()).toMatchObject({
    players: [{ id: 2 }],
    standings: [
      { id: 1, points: 2 },
      { id: 2, points: 1 },
    ],
  });
  await table.act(2, 'next');
  expect(table.view().standings).toBeUndefined();
});

test('a teacher who judges keeps that seat on leaving, and the class plays on meanwhile', async () => {
  const table = await openTable('judge', { classroom: true });
  await table.join();
  await table.act(1, 'leave');
  await table.drop(1);
  expect(await table.refusal(2, 'sit', { role: 'judge' })).toBe('no_free_seat');
  await table.act(2, 'deal');
  await table.guess(2, 'cat');
  await table.connect(1);
  await table.act(1, 'next');
  expect(table.view(1).you.can).toContain('setPhrase');
});

test('a teacher who hands the judging to a word list looks on, and judges again on taking it back', async () => {
  const table = await openTable('judge', { classroom: true, voting: true });
  await table.join();
  await table.act(1, 'settings', { settings: { judge: 'file' } });
  expect(table.view(1)).toMatchObject({ you: { role: 'spectator', host: true }, players: [{ id: 2 }] });
  expect(table.round().status).toBe('choosing');
  await table.act(1, 'deal');
  await table.guess(2, 'cat');
  await table.act(1, 'settings', { settings: { judge: 'human' } });
  expect(table.view(1)).toMatchObject({ you: { role: 'judge' }, freeSeats: ['suspect'] });
  expect(table.player(1).place).toBeUndefined();
});

test('with a clock, any suspect can have the server deal once a judge has had 60 s', async () => {
  const table = await openTable('judge', { suspects: 3, clock: 5 });
  await table.wait(100);
  await table.join();
  await table.join();
  await table.wait(59);
  expect(table.round().dealIn).toBe(1000);
  expect(await table.refusal(3, 'deal')).toBe('judge_present');
  await table.wait(1);
  expect(table.round().overdue).toBe(true);
  expect(table.view(1).you.can).not.toContain('deal');
  await table.act(3, 'deal');
  expect(table.view(1).round).toMatchObject({ status: 'guessing' });
  expect(table.view(1).round.phrase).toBeUndefined();
});

test.each([
  ['in a duel without a clock', {}],
  ['while a class is gathering', { classroom: true, clock: 5 }],
])('%s, a judge who is there takes their time', async (_, settings) => {
  const table = await openTable('judge', settings);
  await table.join();
  await table.wait(600);
  expect(table.round().dealIn).toBeUndefined();
  expect(await table.refusal(2, 'deal')).toBe('judge_present');
});

test('when a judge drops while choosing, the others are told how long the wait is', async () => {
  const table = await openTable('judge');
  await table.join();
  await table.drop(1);
  await table.wait(15);
  expect(table.round().dealIn).toBe(45_000);
  await table.connect(1);
  expect(table.round().dealIn).toBeUndefined();
});

test('a judge who is host and never chooses holds up neither this round nor the next', async () => {
  const table = await openTable('judge', { suspects: 2, clock: 5 });
  await table.join();
  await table.wait(60);
  await table.act(1, 'setPhrase', { phrase: 'stalling' });
  await table.act(1, 'takeBack');
  await table.act(2, 'deal');
  await table.guess(2, 'cat');
  expect(table.round().starters).toEqual([1, 2]);
});

test.each([
  [{ swap: false }, 'judge'],
  [{ judge: 'file' }, 'spectator'],
])('a teacher who took turns at judging is no pupil after %j', async (settings, role) => {
  const table = await seatSuspects(2, 'a', { classroom: true, swap: true });
  await table.act(1, 'skip');
  if (role === 'judge') await table.act(2, 'setPhrase', { phrase: 'mine' });
  await table.act(1, 'settings', { settings });
  expect([table.view(1).you.role, table.view(2).you.role]).toEqual([role, 'suspect']);
  expect(table.view(2).round.phrase).toBeUndefined();
});
