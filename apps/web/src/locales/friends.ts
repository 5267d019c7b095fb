import { ph, plural, t } from '@lingui/core/macro';
import { listed } from './grammar.ts';

interface Score {
  own: number;
  other: number;
}

const scored = ({ own, other }: Score) => `${own}–${other}`;

const games = {
  title: t`Your games`,
  yourMoveAgainst: (name: string, score: Score) =>
    t`Your move against ${name}, ${ph({ score: scored(score) })}`,
  waitingFor: (name: string, score: Score) => t`Waiting for ${name}, ${ph({ score: scored(score) })}`,
  against: (name: string, score: Score) => t`Against ${name}, ${ph({ score: scored(score) })}`,
  againstComputer: (score: Score) => t`Against the computer, ${ph({ score: scored(score) })}`,
  yourMoveWith: (names: string[], count: number) =>
    count > names.length
      ? t`Your move with ${plural(count, { one: '# player', other: '# players' })}`
      : t`Your move with ${ph({ names: listed(names) })}`,
  with: (names: string[], count: number) =>
    count > names.length
      ? t`With ${plural(count, { one: '# player', other: '# players' })}`
      : t`With ${ph({ names: listed(names) })}`,
  withComputer: t`With the computer`,
  solo: (list: string) => t`Solo · ${list}`,
  oneScreen: t`One screen`,
  alone: t`Nobody else yet`,
  finished: t({ message: 'Finished', context: 'game' }),
  asking: (count: number) =>
    plural(count, { one: 'Someone asks for a seat', other: '# people ask for a seat' }),
  unread: (count: number) => plural(count, { one: '# unread message', other: '# unread messages' }),
  more: (count: number) => t`Show ${count} more`,
  stale: t`The server cannot be reached, so this may be out of date.`,
  forget: (code: string) => t`Forget room ${code}`,
  forgetAsk: (code: string) => t`Forget room ${code}?`,
  forgetHelp: t`You give up your way back to your seat, and to the host’s controls if the room is yours.`,
  forgetYes: t`Forget it`,
};

const moving = {
  open: t`Play on another device`,
  help: t`Open this link on your other device, or scan the code with it. Your games, your solo record and your daily results are then on both, and stay in step.`,
  label: t`Your private link`,
  qr: t`QR code of your private link`,
  warning: t`Keep it to yourself. Whoever has it can play as you, and open any lists and reports that you keep here.`,
  title: t`Your games on this device`,
  ask: t`Is this your own private link?`,
  askHelp: t`The games, record, lists and reports on this device will join the link’s, and whoever has the link can open them.`,
  yes: t`Yes, join them`,
  done: t`Your games and record are on this device now.`,
  failed: t`The link could not be opened`,
};

const asking = {
  ask: t`Ask for a seat`,
  help: t`The host is told, and can add a seat for you.`,
  send: t`Ask the host`,
  waiting: (host?: string) =>
    host === undefined
      ? t`You have asked the host for a seat. Watch while you wait.`
      : t`You have asked ${host} for a seat. Watch while you wait.`,
  withdraw: t`Never mind`,
  declined: t`The host has not added a seat, so you are watching.`,
  title: t`Requests for a seat`,
  asks: (name?: string) => (name === undefined ? t`Someone asks for a seat.` : t`${name} asks for a seat.`),
  others: (count: number) => plural(count, { one: '# more is waiting.', other: '# more are waiting.' }),
  admit: t`Add a seat`,
  decline: t`Not now`,
};

const nudge = {
  send: (name: string) => t`Nudge ${name}`,
  copy: (name: string) => t`Copy a nudge for ${name}`,
  message: (name: string) => t`Your move in our game of Hangman, ${name}!`,
  help: t`No hurry: this game is kept for 90 days after either of you opens it.`,
};

const former = {
  title: (count: number) => t`Players who have left (${count})`,
  help: t`Their name is taken off every screen and out of the room’s history, and their score is lost.`,
};

/** The words for games between friends. They load with the list of games or the room. */
const leaveDuel = t`You give up your seat, on all your devices. To play on later, just close the page instead.`;

export const friends = { games, moving, asking, nudge, former, leaveDuel };
