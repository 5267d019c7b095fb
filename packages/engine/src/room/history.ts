import { standingOf } from '../round.ts';
import { isMatchOver, isOver, type Room, type RoomRound } from './state.ts';
import { matchOf } from './view.ts';
import type { FinishedRoundView } from './view-shape.ts';

/** An ended round as it is stored. The list is for its review, and goes to no viewer. */
export interface RoundRecord {
  round: FinishedRoundView;
  /** The list that a judge who may dodge chose from. */
  list?: RoomRound['list'];
}

/** The round that a change ended, if it ended one. */
export function roundEnded(before: Room, after: Room): RoundRecord | undefined {
  if (before.round.status !== 'guessing') return undefined;
  const skipped = after.round.number !== before.round.number;
  if (!skipped && !isOver(after)) return undefined;
  const { number, play, clue, thinker, list } = (skipped ? before : after).round;
  if (!play) return undefined;
  const { status, board, missesLeft } = standingOf(play);
  const { phrase, language, accents, misses: missLimit, moves } = play;
  const outcome = status === 'guessing' ? 'skipped' : status;
  const dodging = thinker?.dodges ?? false;
  const { picture } = before.settings;
  return {
    round: {
      number,
      outcome,
      phrase,
      board,
      clue,
      language,
      accents,
      missLimit,
      missesLeft,
      moves,
      dodging,
      picture,
      closing: isMatchOver(after) ? { match: matchOf(after), standings: after.round.standings } : undefined,
    },
    list: thinker && list,
  };
}

/** The last round whose record may be shown. A mystery keeps its own back until the verdict. */
export function lastOpenRound(room: Room): number {
  const { number, thinker, verdict } = room.round;
  return isOver(room) && (!thinker?.mystery || verdict) ? number : number - 1;
}
