import { problem } from '../../common/refusals.ts';
import { judgingOf } from '../../round/judging.ts';
import { withRound } from '../state/phases.ts';
import { CREATOR, withSeat } from '../state/seats.ts';
import { solo } from './friends.ts';
import type { Mode } from './mode.ts';

/** Nobody else can take the room over, so it waits as it is for a creator who leaves. */
const alone: Mode = { ...solo, traits: {}, afterCreatorLeaves: (room) => room };

/** One seat sets the phrase and then guesses it, for people who share a screen. */
export const oneScreen: Mode = {
  ...alone,
  name: 'oneScreen',
  traits: { sharedScreen: true },
  passJudgeRole: (room) => room,
  beforeChoosing: (room) => withSeat(room, CREATOR, { role: 'judge' }),
  // The screen is about to be handed over, so it must not know the phrase.
  afterDealing: (room) => withRound(withSeat(room, CREATOR, { role: 'suspect' }), { setBy: undefined }),
  chose: ({ settings }) => judgingOf(settings).hasSeat,
  refuses: { seatComputer: problem('suspect_present') },
};

/** One player and one fixed phrase: a daily puzzle or a challenge. */
export const puzzle: Mode = {
  ...alone,
  name: 'puzzle',
  traits: { setWords: true, oneRound: true },
  refuses: { next: problem('one_round'), skip: problem('one_round') },
  hides: () => ['lock', 'leave', 'settings'],
  rulesChange: false,
};

const AS_SET = problem('homework');

/** One pupil's go at the words that a teacher set. Being its host gives them nothing. */
export const homework: Mode = {
  ...alone,
  name: 'homework',
  traits: { setWords: true },
  confidential: true,
  keeping({ assignment }, over) {
    if (assignment?.practice) return 'room';
    if (over) return 'handedIn';
    return assignment?.sitting ? 'room' : 'homework';
  },
  takesWatchers: () => false,
  refusesNext: (_room, _seat, matchIsOver) => (matchIsOver ? problem('homework_done') : undefined),
  refuses: { skip: AS_SET, settings: AS_SET, lock: AS_SET, remove: AS_SET, seatComputer: AS_SET },
  hides: () => ['leave'],
};
