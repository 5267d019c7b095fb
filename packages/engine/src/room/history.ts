import { standingOf, wholeBoardOf } from '../round/round.ts';
import { replay } from '../round/shorthand.ts';
import type { Room } from '../stored/room.ts';
import type { OverRound, Secret } from '../stored/round.ts';
import { boardRoundOf } from './drill.ts';
import { boardsWithout } from './leaving.ts';
import { isMatchOver } from './match.ts';
import { winnersOf } from './results/ranking.ts';
import { resultsView, withoutRemoved } from './results/shown.ts';
import { isGuessing, isOver } from './state/phases.ts';
import { matchView } from './view.ts';
import type { FinishedRoundView } from './view-shape.ts';

/** An ended round as it is stored. The lists are for its review, and go to no viewer. */
export interface RoundRecord {
  round: FinishedRoundView;
  /** The list that a judge who may dodge chose from. */
  list?: Secret['list'];
  /** The list that any other judge dealt from. */
  dealtFrom?: Secret['list'];
  /** In a race: each suspect's moves, which `roundAsPlayedBy` reads. */
  boards?: OverRound['boards'];
  /** Of a spelling round: the number of the round that was the word's board. */
  boardRound?: number;
}

/** The round that a change ended, if it ended one. */
export function roundEnded(before: Room, after: Room): RoundRecord | undefined {
  if (!isGuessing(before)) return undefined;
  const over = isOver(after) ? after.round : undefined;
  if (!over && after.round.number === before.round.number) return undefined;
  const { number, play, clue, note, dodger, list, spelling } = over ?? before.round;
  const { board, missesLeft } = standingOf(play);
  const { phrase, also, language, accents, misses: missLimit, moves } = play;
  return {
    round: {
      number,
      outcome: over?.status ?? 'skipped',
      phrase,
      also,
      note,
      spelling,
      board: spelling ? wholeBoardOf(play) : board,
      clue,
      language,
      accents,
      missLimit,
      missesLeft,
      moves,
      dodging: dodger?.dodges ?? false,
      picture: before.settings.picture,
      ...(over && resultsView(after, over.results)),
      closing: isMatchOver(after) ? matchView(after) : undefined,
    },
    list: dodger && list,
    dealtFrom: dodger ? undefined : list,
    boards: over?.boards,
    boardRound: spelling && boardRoundOf(before),
  };
}

/** A finished round as one seat played it. It differs from the record's own only in a race. */
export function roundAsPlayedBy({ round, boards }: RoundRecord, seat: number | undefined): FinishedRoundView {
  if (!boards || seat === undefined) return round;
  const { phrase, also, language, accents, missLimit: misses } = round;
  const own = replay({ phrase, also, language, accents, misses, moves: [] }, boards[seat]);
  const { board, missesLeft } = standingOf(own);
  const result = round.results?.find(({ id, role }) => id === seat && role === 'suspect');
  return { ...round, board, missesLeft, moves: own.moves, outcome: result?.outcome ?? round.outcome };
}

/** A class's finished round for someone other than its teacher: with their own results, and nobody else's. */
export function withOwnResults(round: FinishedRoundView, seat: number | undefined): FinishedRoundView {
  const results = round.results?.filter(({ id }) => id === seat) ?? [];
  const { match, standings, rankedBy } = round.closing ?? {};
  const own = standings?.filter(({ id }) => id === seat).map((line) => ({ ...line, place: undefined }));
  return {
    ...round,
    results: results.length > 0 ? results : undefined,
    winners: results.length > 0 ? winnersOf(results) : undefined,
    closing: match && { rankedBy, match: { ...match, winners: undefined }, standings: own },
  };
}

/** The last round whose record may be shown. A mystery keeps its own back until the verdict. */
export function lastOpenRound(room: Room): number {
  const open = isOver(room) && (!room.round.dodger?.mystery || room.round.verdict);
  return open ? room.round.number : room.round.number - 1;
}

/** A stored round, with nothing left of one player. */
export function recordWithout(record: RoundRecord, id: number): RoundRecord {
  const round = withoutRemoved(record.round, { removed: [id] });
  return { ...record, round, boards: boardsWithout(record.boards, id) };
}
