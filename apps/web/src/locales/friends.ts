import { counted, listed } from './grammar.ts';

interface Score {
  own: number;
  other: number;
}

const scored = ({ own, other }: Score) => `${own}–${other}`;

const games = {
  title: 'Your games',
  yourMoveAgainst: (name: string, score: Score) => `Your move against ${name}, ${scored(score)}`,
  waitingFor: (name: string, score: Score) => `Waiting for ${name}, ${scored(score)}`,
  against: (name: string, score: Score) => `Against ${name}, ${scored(score)}`,
  againstComputer: (score: Score) => `Against the computer, ${scored(score)}`,
  yourMoveWith: (names: string[], count: number) =>
    `Your move with ${count > names.length ? counted(count, 'player') : listed(names)}`,
  with: (names: string[], count: number) =>
    `With ${count > names.length ? counted(count, 'player') : listed(names)}`,
  withComputer: 'With the computer',
  solo: (list: string) => `Solo · ${list}`,
  oneScreen: 'One screen',
  alone: 'Nobody else yet',
  finished: 'Finished',
  asking: (count: number) => (count === 1 ? 'Someone asks for a seat' : `${count} people ask for a seat`),
  more: (count: number) => `Show ${count} more`,
  stale: 'The server cannot be reached, so this may be out of date.',
  forget: (code: string) => `Forget room ${code}`,
  forgetAsk: (code: string) => `Forget room ${code}?`,
  forgetHelp: 'You give up your way back to your seat, and to the host’s controls if the room is yours.',
  forgetYes: 'Forget it',
};

const moving = {
  open: 'Play on another device',
  help: 'Open this link on your other device, or scan the code with it. Your games, your solo record and your daily results are then on both, and stay in step.',
  label: 'Your private link',
  qr: 'QR code of your private link',
  warning:
    'Keep it to yourself. Whoever has it can play as you, and open any lists and reports that you keep here.',
  title: 'Your games on this device',
  ask: 'Is this your own private link?',
  askHelp:
    'The games, record, lists and reports on this device will join the link’s, and whoever has the link can open them.',
  yes: 'Yes, join them',
  done: 'Your games and record are on this device now.',
  failed: 'The link could not be opened',
};

const asking = {
  ask: 'Ask for a seat',
  help: 'The host is told, and can add a seat for you.',
  send: 'Ask the host',
  waiting: (host = 'the host') => `You have asked ${host} for a seat. Watch while you wait.`,
  withdraw: 'Never mind',
  declined: 'The host has not added a seat, so you are watching.',
  title: 'Requests for a seat',
  asks: (name = 'Someone') => `${name} asks for a seat.`,
  others: (count: number) => (count === 1 ? '1 more is waiting.' : `${count} more are waiting.`),
  admit: 'Add a seat',
  decline: 'Not now',
};

const nudge = {
  send: (name: string) => `Nudge ${name}`,
  copy: (name: string) => `Copy a nudge for ${name}`,
  message: (name: string) => `Your move in our game of Hangman, ${name}!`,
  help: 'No hurry: this game is kept for 90 days after either of you opens it.',
};

const former = {
  title: (count: number) => `Players who have left (${count})`,
  help: 'Their name is taken off every screen and out of the room’s history, and their score is lost.',
};

/** The words for games between friends. They load with the list of games or the room. */
export const friends = { games, moving, asking, nudge, former };
