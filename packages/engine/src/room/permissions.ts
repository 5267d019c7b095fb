import { LIMITS } from '../common/limits.ts';
import { type GAME_REFUSALS, problem } from '../common/refusals.ts';
import type { Problem } from '../common/result.ts';
import type { PlainKey } from '../common/wording.ts';
import { checkAttempt } from '../round/moves.ts';
import { standingOf } from '../round/round.ts';
import type { Room } from '../stored/room.ts';
import type { Seat } from '../stored/seat.ts';
import { mayFinish } from './guessing/finishing.ts';
import { guessingOf } from './guessing/ways.ts';
import { isMatchOver } from './match.ts';
import { modeOf } from './modes/modes.ts';
import { openRequests } from './seat-requests.ts';
import { freeSeats } from './seating.ts';
import type { ActionType } from './state/command.ts';
import { type GuessingRoom, isChoosing, isGuessing, isOver, isUnderWay, playOf } from './state/phases.ts';
import { CREATOR, humanSuspects, isGone, judgeOf, seatOf } from './state/seats.ts';
import { teamCount } from './teams.ts';

/** Says why a seat may not send a command now, or nothing if it may. */
type Rule<R = Room> = (room: R, seat: Seat) => Problem | undefined;

function rule<R = Room>(
  key: PlainKey<typeof GAME_REFUSALS>,
  holds: (room: R, seat: Seat) => unknown,
): Rule<R> {
  const objection = problem(key);
  return (room, seat) => (holds(room, seat) ? undefined : objection);
}

function firstObjection<R>(rules: Rule<R>[], room: R, seat: Seat): Problem | undefined {
  for (const check of rules) {
    const objection = check(room, seat);
    if (objection) return objection;
  }
  return undefined;
}

/** A host who let the time to choose run out, and has not been heard from since, would hold up the next round too. */
const playsWithoutHost = (room: Room, { role }: Seat) =>
  isOver(room) &&
  room.round.overdue &&
  !room.round.setBy &&
  judgeOf(room)?.id === room.host &&
  role === 'suspect';

const waitedForHost = ({ round }: Room, { role }: Seat) => round.hostWait === 'over' && role !== 'spectator';

/** The computer is quicker than a judge who has seen a typo, and does not mind starting over. */
const COMPUTER_MOVES_TAKEN_BACK = 3;

function onlyComputerHasBegun(room: GuessingRoom): boolean {
  const { round } = room;
  const movers = Object.keys(round.boards ?? round.contributions).map(Number);
  return (
    movers.length > 0 &&
    movers.every(
      (id) => seatOf(room, id)?.computer && playOf(round, id).moves.length <= COMPUTER_MOVES_TAKEN_BACK,
    )
  );
}

const judge = rule('not_judge', (_, seat) => seat.role === 'judge');
const suspect = rule('not_suspect', (_, seat) => seat.role === 'suspect');
const host = rule('not_host', (room, seat) => room.host === seat.id);
const leads = rule(
  'not_host',
  (room, seat) => modeOf(room).leads(room, seat) || waitedForHost(room, seat) || playsWithoutHost(room, seat),
);
const choosing = rule('phrase_set', isChoosing);
const chosen = rule('no_phrase_yet', (room) => !isChoosing(room));
const notOver = rule('round_over', (room) => !isOver(room));
const over = rule('round_running', isOver);

/** The round is running, and these hold for it. */
function whileGuessing(...rules: Rule<GuessingRoom>[]): Rule {
  return (room, seat) =>
    isGuessing(room) ? firstObjection(rules, room, seat) : firstObjection([chosen, notOver], room, seat);
}

const mayGuess: Rule<GuessingRoom>[] = [
  rule('spelling_round', ({ round }) => !round.spelling),
  rule('next_round', (_, seat) => !seat.waiting),
  (room, seat) => guessingOf(room).objection(room, seat),
];

const hintable: Rule<GuessingRoom> = ({ round }, { id }) => {
  const checked = checkAttempt(playOf(round, id), { kind: 'hint' });
  return checked.ok ? undefined : checked.error;
};

const judgeGone = rule('judge_present', (room) => isGone(judgeOf(room)));
const mayDeal: Rule = (room, seat) =>
  isChoosing(room) && (room.round.overdue || waitedForHost(room, seat)) && seat.role === 'suspect'
    ? undefined
    : firstObjection([choosing, judgeGone, leads], room, seat);

const arranging = [
  host,
  rule('no_teams', (room) => teamCount(room) > 0),
  rule('round_running.teams', (room) => !isUnderWay(room)),
];

const answering = [host, rule('no_request', (room) => openRequests(room).length > 0)];

const RULES: Record<ActionType, Rule[]> = {
  setPhrase: [judge, choosing],
  draw: [judge, choosing],
  ideas: [judge, choosing],
  takeBack: [
    whileGuessing(
      rule(
        'not_your_phrase.take_back',
        (room, seat) => seat.role !== 'spectator' && modeOf(room).chose(room, seat),
      ),
      // Drawing and taking back, over and over, would read out a teacher's list.
      rule<GuessingRoom>(
        'not_host',
        (room, { id }) => !(modeOf(room).traits.taught && room.round.list) || id === CREATOR,
      ),
      rule<GuessingRoom>('guessing_begun', (room) => !isUnderWay(room) || onlyComputerHasBegun(room)),
    ),
  ],
  // Refusing another judge's clue for containing the phrase would tell them the phrase.
  clue: [judge, whileGuessing(rule('not_your_phrase', ({ round }, { id }) => round.setBy === id))],
  forgive: [
    judge,
    whileGuessing(
      rule('nothing_to_forgive', ({ round }) => standingOf(round.play).misses > 0),
      rule('too_many_moves', ({ round }) => round.play.moves.length < LIMITS.moves),
    ),
  ],
  guess: [suspect, whileGuessing(...mayGuess)],
  solve: [suspect, whileGuessing(...mayGuess)],
  hint: [
    suspect,
    whileGuessing(
      ...mayGuess,
      rule('no_hint.off', (room) => room.settings.hints),
      hintable,
    ),
  ],
  finishWord: [suspect, whileGuessing(rule('nothing_to_finish', mayFinish))],
  spell: [suspect, whileGuessing(rule('no_spelling', ({ round }) => round.spelling))],
  verdict: [
    suspect,
    over,
    rule('no_mystery', (room) => isOver(room) && room.round.dodger?.mystery && !room.round.verdict),
  ],
  next: [over, leads, (room, seat) => modeOf(room).refusesNext(room, seat, isMatchOver(room))],
  deal: [mayDeal],
  sit: [
    rule('no_free_seat.other', (room, seat) => freeSeats(room).some((role) => role !== seat.role)),
    rule(
      'round_running.seats',
      (room, seat) =>
        !isGuessing(room) ||
        ((seat.role === 'spectator' || seat.waiting) &&
          (room.round.setBy !== seat.id || freeSeats(room).includes('judge'))),
    ),
  ],
  leave: [],
  seatComputer: [
    rule('not_judge.nor_host', (room, seat) => seat.role === 'judge' || room.host === seat.id),
    rule('suspect_present', (room) => humanSuspects(room).every(isGone)),
  ],
  settings: [host],
  lock: [host],
  remove: [host],
  admit: answering,
  decline: answering,
  skip: [host, notOver],
  closeVote: [host, rule('no_votes', (room) => isGuessing(room) && room.round.votes?.length)],
  endRound: [
    rule('not_host', (room, seat) => room.host === seat.id || waitedForHost(room, seat)),
    whileGuessing(rule('no_race', (room) => !guessingOf(room).sharesBoard)),
  ],
  dealTeams: arranging,
  setTeam: arranging,
};

export function whyNot(room: Room, seat: Seat, type: ActionType): Problem | undefined {
  return firstObjection(RULES[type], room, seat) ?? modeOf(room).refuses[type];
}

const TABLE = (Object.keys(RULES) as ActionType[]).map((type) => {
  const [first, ...rest] = RULES[type];
  return { type, first, rest };
});

/** Every view has this, so a first rule that commands in a row share is asked once. */
export function allowed(room: Room, seat: Seat): ActionType[] {
  const { refuses } = modeOf(room);
  const can: ActionType[] = [];
  let asked: Rule | undefined;
  let objection: Problem | undefined;
  for (const { type, first, rest } of TABLE) {
    if (first !== asked) objection = first?.(room, seat);
    asked = first;
    if (!objection && !firstObjection(rest, room, seat) && !refuses[type]) can.push(type);
  }
  return can;
}
