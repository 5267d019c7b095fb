import { meaningToShow } from '../lists/meanings.ts';
import {
  alphabetFor,
  blanksOf,
  type Round,
  type RoundRules,
  standingOf,
  wholeBoardOf,
} from '../round/round.ts';
import type { Room } from '../stored/room.ts';
import type { GuessingRound, OverRound } from '../stored/round.ts';
import type { Seat } from '../stored/seat.ts';
import { finishingOf } from './guessing/finishing.ts';
import { tally } from './guessing/vote.ts';
import { awaited } from './guessing/ways.ts';
import { modeOf } from './modes/modes.ts';
import { whyNot } from './permissions.ts';
import { resultsView } from './results/shown.ts';
import {
  dealtRound,
  type GuessingRoom,
  isChoosing,
  isGuessing,
  isOver,
  type OverRoom,
  playOf,
  rulesOf,
} from './state/phases.ts';
import { judgeOf, nameOf } from './state/seats.ts';
import { judgeDue } from './timers.ts';
import type { NoticeView, Progress, RoundView } from './view-shape.ts';

// Every move builds these views, and assigning their parts is several times as quick as spreading them.

const timeUntil = (time: number | undefined, now: number) =>
  time === undefined ? undefined : Math.max(0, time - now);

function boardView(rules: RoundRules, play?: Round, by?: string, player?: number) {
  const standing = play && standingOf(play);
  const last = play?.moves.at(-1);
  return {
    board: standing?.board ?? '',
    wrong: standing?.wrong ?? [],
    missesLeft: standing?.missesLeft ?? rules.misses,
    turn: standing?.turn ?? 1,
    missLimit: rules.misses,
    language: rules.language,
    accents: rules.accents,
    keyboard: alphabetFor(rules).keys,
    hits: standing?.hits ?? [],
    wrongPhrases: standing?.wrongPhrases ?? [],
    last: play && last && { number: play.moves.length, by, player, ...last },
  };
}

function dealtView(
  room: Room,
  { status, play, lastBy, clue, meaning, topic, furtherClues, dodger }: GuessingRound | OverRound,
) {
  const mystery = dodger?.mystery ? {} : undefined;
  return Object.assign(boardView(play, play, nameOf(room, lastBy), lastBy), {
    clue,
    meaning: meaning && meaningToShow(meaning, status !== 'guessing'),
    topic,
    furtherClues,
    mystery,
  });
}

/** A spelling round has no blanks to count. Only a word that is to be heard or looked at is sent before its answer. */
function drillView({ drill }: Room, { status, play, spelling }: GuessingRound | OverRound) {
  if (!spelling) return drill?.sound && { spoken: play.phrase };
  if (status !== 'guessing') return { spelling, board: wholeBoardOf(play) };
  return { spelling, board: '', phrase: spelling.cue === 'clue' ? undefined : play.phrase };
}

function noticeView(room: GuessingRoom): NoticeView | undefined {
  const { notice } = room.round;
  if (!notice) return undefined;
  const id = notice.version;
  if (notice.kind === 'voteDropped') return { id, kind: notice.kind, attempt: notice.attempt };
  const { kind, player } = notice;
  const name = nameOf(room, player);
  return player && !name ? undefined : { id, kind, name, player };
}

function overView(room: OverRoom) {
  const { play, note, results, verdict, dodger } = room.round;
  const able = room.seats.filter((seat) => !seat.computer && !whyNot(room, seat, 'next'));
  // A class waits for its teacher even when they have left.
  const starters = able.every(({ hasLeft }) => hasLeft) ? able : able.filter(({ hasLeft }) => !hasLeft);
  return {
    phrase: play.phrase,
    also: play.also,
    note,
    starters: starters.map(({ id }) => id),
    nextJudge: judgeOf(modeOf(room).passJudgeRole(room))?.id,
    moves: room.puzzle && play.moves,
    ...resultsView(room, results),
    ...(verdict && { mystery: { verdict, judge: dodger?.dodges ? 'clever' : 'honest' } as const }),
  };
}

/** The round as a spectator sees it. Only a round that is over has its phrase. */
export function roundView(room: Room, now: number): RoundView {
  const { number, status, afterSkip } = room.round;
  const deadline = room.pairing?.clock?.due ?? (isGuessing(room) ? room.round.deadline : undefined);
  const timeLeft = timeUntil(deadline, now);
  const always = {
    number,
    status,
    phrase: undefined,
    afterSkip,
    timeLeft,
    awaited: awaited(room).map(({ id }) => id),
  };
  if (isOver(room))
    return Object.assign(dealtView(room, room.round), always, overView(room), drillView(room, room.round));
  if (!isGuessing(room)) {
    const wait = isChoosing(room) && { dealIn: timeUntil(judgeDue(room), now), overdue: room.round.overdue };
    return Object.assign(boardView(rulesOf(room)), always, wait);
  }
  const { round } = room;
  return Object.assign(dealtView(room, round), always, drillView(room, round), {
    votes: round.votes && tally(round),
    notice: noticeView(room),
  });
}

/** What a seat sees of the round beyond that: a judge's choices, the phrase if it set it, and its own board in a race. */
export function roundViewFor(room: Room, seat: Seat, shared: RoundView): RoundView {
  if (isChoosing(room) && seat.role === 'judge') return { ...shared, choices: room.round.choices };
  const round = dealtRound(room);
  if (!round) return shared;
  if (seat.id === round.setBy) return { ...shared, phrase: round.play.phrase };
  if (!round.boards) return shared;
  const result = 'results' in round ? round.results.find(({ id }) => id === seat.id) : undefined;
  const own = playOf(round, seat.id);
  const view = {
    ...shared,
    ...boardView(own, own, seat.name, seat.id),
    status: result?.outcome ?? shared.status,
  };
  const finishing = round.status === 'guessing' && round.afterLoss?.[seat.id] && finishingOf(round, seat.id);
  if (!finishing) return view;
  const { board, hits, wrong, last } = boardView(own, finishing, seat.name, seat.id);
  return { ...view, board, hits, wrong, last, finishing: true };
}

export function progressOf(round: GuessingRound | OverRound, id: number): Progress {
  const { board, missesLeft, status } = standingOf(playOf(round, id));
  const blanks = blanksOf(standingOf(round.play).board);
  const finished = status === 'guessing' ? undefined : status;
  const outcome = 'results' in round ? round.results.find((result) => result.id === id)?.outcome : finished;
  return { open: blanks - blanksOf(board), blanks, missesLeft, outcome };
}
