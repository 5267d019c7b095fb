import type { Problem } from '../result.ts';
import { standingOf, vet } from '../round.ts';
import type { ActionType } from './command.ts';
import { freeSeats } from './seating.ts';
import { humanSuspects, isGone, isOver, judgeOf, type Room, type Seat, seatOf } from './state.ts';

/** Says why a seat may not send a command now, or nothing if it may. */
type Rule = (room: Room, seat: Seat) => Problem | undefined;

function rule(code: string, message: string, holds: (room: Room, seat: Seat) => unknown): Rule {
  const problem = { code, message };
  return (room, seat) => (holds(room, seat) ? undefined : problem);
}

const judge = rule('not_judge', 'Only the judge can do that.', (_, seat) => seat.role === 'judge');
const suspect = rule('not_suspect', 'Only a suspect can do that.', (_, seat) => seat.role === 'suspect');
const host = rule('not_host', 'Only the host can do that.', (room, seat) => room.host === seat.id);
const choosing = rule('phrase_set', 'This round already has its phrase.', ({ round }) => !round.play);
const chosen = rule('no_phrase_yet', 'The judge has not chosen a phrase yet.', ({ round }) => round.play);
const running = rule('round_over', 'The round is over.', (room) => !isOver(room));
const over = rule('round_running', 'The round is not over yet.', isOver);
const noPuzzle = rule('one_round', 'This puzzle has one round and one player.', (room) => !room.puzzle);
const inRound = rule('next_round', 'You play from the next round.', (_, seat) => !seat.waiting);
const onTurn = rule(
  'not_your_turn',
  'It is not your turn.',
  (room, seat) => room.settings.voting || room.turn === seat.id,
);
const leads = rule(
  'not_host',
  'Only the host can do that.',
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
    rule('not_your_phrase', 'Only the judge who set the phrase can give a clue.', ({ round }, { id }) => {
      return round.setBy === id;
    }),
  ],
  forgive: [
    judge,
    chosen,
    running,
    rule('nothing_to_forgive', 'There is no miss to forgive.', ({ round }) => {
      return round.play && standingOf(round.play).misses > 0;
    }),
  ],
  guess: guessing,
  solve: guessing,
  hint: [
    ...guessing,
    rule('no_hint', 'Hints are off in this room.', (room) => room.settings.hints),
    hintable,
  ],
  verdict: [
    suspect,
    over,
    rule(
      'no_mystery',
      'There is no mystery to solve.',
      ({ round }) => round.thinker?.mystery && !round.verdict,
    ),
  ],
  next: [over, noPuzzle, leads],
  deal: [
    choosing,
    rule('judge_present', 'The judge is still choosing.', (room) => isGone(judgeOf(room))),
    leads,
  ],
  sit: [
    rule('no_free_seat', 'No other seat is free.', (room, seat) =>
      freeSeats(room).some((role) => role !== seat.role),
    ),
    rule(
      'round_running',
      'You can change seats once the round is over.',
      ({ round }, seat) =>
        round.status !== 'guessing' ||
        (round.setBy !== seat.id && (seat.role === 'spectator' || seat.waiting)),
    ),
  ],
  leave: [],
  seatComputer: [
    rule('not_judge', 'Only the judge or the host can do that.', (room, seat) => {
      return seat.role === 'judge' || room.host === seat.id;
    }),
    rule('suspect_present', 'The computer plays only when there is no other suspect.', (room) => {
      return !room.settings.oneScreen && humanSuspects(room).every(isGone);
    }),
  ],
  settings: [host],
  lock: [host],
  remove: [host],
  skip: [host, running, noPuzzle],
  closeVote: [host, rule('no_votes', 'Nobody has voted yet.', ({ round }) => round.votes?.length)],
};

const TYPES = Object.keys(RULES) as ActionType[];

export function whyNot(room: Room, seat: Seat, type: ActionType): Problem | undefined {
  for (const check of RULES[type]) {
    const problem = check(room, seat);
    if (problem) return problem;
  }
  return undefined;
}

export function allowed(room: Room, seat: Seat): ActionType[] {
  return TYPES.filter((type) => !whyNot(room, seat, type));
}
