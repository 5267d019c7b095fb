import { type GAME_REFUSALS, problem } from '../refusals.ts';
import type { Problem } from '../result.ts';
import { standingOf, vet } from '../round.ts';
import type { PlainKey } from '../wording.ts';
import type { ActionType } from './command.ts';
import { freeSeats } from './seating.ts';
import { humanSuspects, isGone, isOver, judgeOf, type Room, type Seat, seatOf } from './state.ts';

/** Says why a seat may not send a command now, or nothing if it may. */
type Rule = (room: Room, seat: Seat) => Problem | undefined;

function rule(key: PlainKey<typeof GAME_REFUSALS>, holds: (room: Room, seat: Seat) => unknown): Rule {
  const objection = problem(key);
  return (room, seat) => (holds(room, seat) ? undefined : objection);
}

const judge = rule('not_judge', (_, seat) => seat.role === 'judge');
const suspect = rule('not_suspect', (_, seat) => seat.role === 'suspect');
const host = rule('not_host', (room, seat) => room.host === seat.id);
const choosing = rule('phrase_set', ({ round }) => !round.play);
const chosen = rule('no_phrase_yet', ({ round }) => round.play);
const running = rule('round_over', (room) => !isOver(room));
const over = rule('round_running', isOver);
const noPuzzle = rule('one_round', (room) => !room.puzzle);
const inRound = rule('next_round', (_, seat) => !seat.waiting);
const onTurn = rule('not_your_turn', (room, seat) => room.settings.voting || room.turn === seat.id);
const leads = rule(
  'not_host',
  (room, seat) =>
    room.host === seat.id ||
    (seat.role !== 'spectator' && (room.settings.suspects === 1 || isGone(seatOf(room, room.host)))),
);
const hintable: Rule = ({ round: { play } }) => {
  const vetted = play && vet(play, { kind: 'hint' });
  return vetted?.ok === false ? vetted.error : undefined;
};

const guessing = [suspect, chosen, running, inRound, onTurn];

const RULES: Record<ActionType, Rule[]> = {
  setPhrase: [judge, choosing],
  draw: [judge, choosing],
  // Refusing another judge's clue for containing the phrase would tell them the phrase.
  clue: [
    judge,
    chosen,
    running,
    rule('not_your_phrase', ({ round }, { id }) => {
      return round.setBy === id;
    }),
  ],
  forgive: [
    judge,
    chosen,
    running,
    rule('nothing_to_forgive', ({ round }) => {
      return round.play && standingOf(round.play).misses > 0;
    }),
  ],
  guess: guessing,
  solve: guessing,
  hint: [...guessing, rule('no_hint.off', (room) => room.settings.hints), hintable],
  verdict: [suspect, over, rule('no_mystery', ({ round }) => round.thinker?.mystery && !round.verdict)],
  next: [over, noPuzzle, leads],
  deal: [choosing, rule('judge_present', (room) => isGone(judgeOf(room))), leads],
  sit: [
    rule('no_free_seat.other', (room, seat) => freeSeats(room).some((role) => role !== seat.role)),
    rule(
      'round_running.seats',
      ({ round }, seat) =>
        round.status !== 'guessing' ||
        (round.setBy !== seat.id && (seat.role === 'spectator' || seat.waiting)),
    ),
  ],
  leave: [],
  seatComputer: [
    rule('not_judge.nor_host', (room, seat) => {
      return seat.role === 'judge' || room.host === seat.id;
    }),
    rule('suspect_present', (room) => {
      return !room.settings.oneScreen && humanSuspects(room).every(isGone);
    }),
  ],
  settings: [host],
  lock: [host],
  remove: [host],
  skip: [host, running, noPuzzle],
  closeVote: [host, rule('no_votes', ({ round }) => round.votes?.length)],
};

const TYPES = Object.keys(RULES) as ActionType[];

export function whyNot(room: Room, seat: Seat, type: ActionType): Problem | undefined {
  for (const check of RULES[type]) {
    const objection = check(room, seat);
    if (objection) return objection;
  }
  return undefined;
}

export function allowed(room: Room, seat: Seat): ActionType[] {
  return TYPES.filter((type) => !whyNot(room, seat, type));
}
