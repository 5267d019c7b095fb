import { standingOf } from '../round/round.ts';
import type { Room } from '../stored/room.ts';
import type { Secret } from '../stored/round.ts';
import { isMatchOver } from './match.ts';
import { leadersOf, placesOf } from './results/ranking.ts';
import { resultsView } from './round-view.ts';
import { isGuessing, isOver } from './state/phases.ts';
import { matchView } from './view.ts';
import type { FinishedRoundView } from './view-shape.ts';

/** An ended round as it is stored. The list is for its review, and goes to no viewer. */
export interface RoundRecord {
  round: FinishedRoundView;
  /** The list that a judge who may dodge chose from. */
  list?: Secret['list'];
}

/** The round that a change ended, if it ended one. */
export function roundEnded(before: Room, after: Room): RoundRecord | undefined {
  if (!isGuessing(before)) return undefined;
  const over = isOver(after) ? after.round : undefined;
  if (!over && after.round.number === before.round.number) return undefined;
  const { number, play, clue, thinker, list } = over ?? before.round;
  const { board, missesLeft } = standingOf(play);
  const { phrase, language, accents, misses: missLimit, moves } = play;
  return {
    round: {
      number,
      outcome: over?.status ?? 'skipped',
      phrase,
      board,
      clue,
      language,
      accents,
      missLimit,
      missesLeft,
      moves,
      dodging: thinker?.dodges ?? false,
      picture: before.settings.picture,
      ...(over && resultsView(over.results)),
      closing: isMatchOver(after) ? matchView(after) : undefined,
    },
    list: thinker && list,
  };
}

/** The last round whose record may be shown. A mystery keeps its own back until the verdict. */
export function lastOpenRound(room: Room): number {
  const open = isOver(room) && (!room.round.thinker?.mystery || room.round.verdict);
  return open ? room.round.number : room.round.number - 1;
}

type Closing = NonNullable<FinishedRoundView['closing']>;

function closingAmong(closing: Closing, stays: (player: { id: number }) => boolean): Closing {
  const { match, rankedBy } = closing;
  const kept = closing.standings?.filter(stays);
  if (!match || !kept || !rankedBy) return { ...closing, standings: kept };
  const places = placesOf(
    kept.filter(({ place }) => place !== undefined),
    rankedBy,
  );
  const standings = kept.map((player) => ({ ...player, place: places.get(player.id) }));
  return { match: { ...match, winners: leadersOf(standings) }, standings, rankedBy };
}

/** An earlier round, without the players who have been removed since. It takes a room, or a view of one. */
export function withoutRemoved<Round extends Pick<FinishedRoundView, 'results' | 'winners' | 'closing'>>(
  round: Round,
  { removed }: Pick<Room, 'removed'>,
): Round {
  if (!removed) return round;
  const stays = ({ id }: { id: number }) => !removed.includes(id);
  return {
    ...round,
    ...(round.results && resultsView(round.results.filter(stays))),
    closing: round.closing && closingAmong(round.closing, stays),
  };
}
