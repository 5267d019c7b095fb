import { expect, test } from 'vitest';
import { ownResult } from '../src/index.ts';
import { openDuel, openRoom, pass } from './room.ts';

const shownRound = (screen) => screen.now().view.round;

async function afterWin(settings = {}) {
  const duel = await openDuel('a', { swap: false, ...settings });
  await duel.suspect.guess('a');
  return duel;
}

async function playOn(judge) {
  await judge.moveOn();
  await judge.send({ type: 'setPhrase', phrase: 'dog' });
}

test('a result stays until its person moves on, whatever the room has done since', async () => {
  const { judge, suspect } = await afterWin();
  await playOn(judge);
  expect(shownRound(suspect)).toMatchObject({ number: 1, status: 'won' });
  await suspect.moveOn();
  expect(shownRound(suspect)).toMatchObject({ number: 2, status: 'guessing' });
});

test('a second device lets go of the last board once the spelling begins', async () => {
  const drill = { words: [{ entry: { phrase: 'a' }, board: true, spelling: true }] };
  const { open } = await openRoom('suspect', { judge: 'file' }, ['a'], { drill });
  const [phone, tablet] = [await open(1), await open(1)];
  await phone.guess('a');
  expect(shownRound(tablet)).toMatchObject({ number: 1, status: 'won' });
  await phone.moveOn();
  expect(shownRound(tablet)).toMatchObject({ number: 2, board: '' });
});

test('it survives a refresh, with its scoreboard, after a rematch has begun', async () => {
  const { open, judge, suspect } = await afterWin({ rounds: 1 });
  const { round, standings, match } = suspect.now().view;
  suspect.close();
  await playOn(judge);
  const { view } = (await open(2, suspect.bookmarks)).now();
  expect(view).toMatchObject({ standings, match, round: { phrase: 'a', results: round.results } });
  expect(ownResult(view).outcome).toBe('won');
});

test('a round that ended while the screen was away is shown first, and a skipped one is not', async () => {
  const { judge, suspect } = await openDuel('a', { swap: false });
  await judge.cut();
  await suspect.guess('a');
  await suspect.moveOn();
  await judge.mend();
  expect(ownResult(judge.now().view).outcome).toBe('lost');
  await playOn(judge);
  await judge.send({ type: 'skip' });
  await pass();
  expect(shownRound(suspect)).toMatchObject({ number: 3, afterSkip: true });
});

test('two tabs of one seat move on together', async () => {
  const { open, judge, suspect } = await afterWin();
  const tab = await open(2, suspect.bookmarks);
  await playOn(judge);
  await suspect.moveOn();
  expect(shownRound(tab).number).toBe(2);
});

test('someone who cannot start the next round is ready for it, and follows when it starts', async () => {
  const { judge, suspect } = await afterWin({ suspects: 2 });
  await suspect.moveOn();
  expect(suspect.now()).toMatchObject({ ready: true, view: { round: { number: 1 } } });
  await playOn(judge);
  expect(suspect.now()).toMatchObject({ ready: false, view: { round: { number: 2 } } });
});

test('in a group every screen follows the host unasked, and can ask for the last result', async () => {
  const { open, judge, suspect } = await afterWin({ suspects: 2 });
  const projector = await open();
  await playOn(judge);
  await judge.send({ type: 'skip' });
  for (const screen of [suspect, projector]) expect(shownRound(screen).number).toBe(3);
  const last = await suspect.lastResult();
  expect(last.round).toMatchObject({ number: 1, phrase: 'a' });
  expect(ownResult(last).outcome).toBe('won');
});

test('someone who stopped playing and rejoins has their score, and lands on the live round', async () => {
  const { open, join, judge, suspect } = await afterWin();
  await suspect.leave();
  expect(suspect.now().farewell.players[1]).toMatchObject({ name: 'Ben', wins: 1 });
  await playOn(judge);
  const back = await open(await join('Ben', { tokenHash: 'new', formerTokenHash: 'Ben' }), suspect.bookmarks);
  expect(back.now().view).toMatchObject({ round: { number: 2 }, players: [{}, { name: 'Ben', wins: 1 }] });
});

test('a removed player is turned away, and vanishes from a held result and from the chat', async () => {
  const { open, judge, suspect } = await afterWin({ rounds: 1 });
  const projector = await open();
  await suspect.say('Hello');
  await playOn(judge);
  expect(JSON.stringify(projector.now().view)).toContain('Ben');
  await judge.send({ type: 'remove', player: 2 });
  expect(suspect.now().closed.code).toBe('unseated');
  expect(shownRound(projector)).toMatchObject({ number: 1, phrase: 'a' });
  expect(JSON.stringify(projector.now())).not.toContain('Ben');
});
