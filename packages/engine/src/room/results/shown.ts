import type { Room } from '../../stored/room.ts';
import type { PlayerResult } from '../../stored/round.ts';
import { withNames } from '../state/seats.ts';
import type { FinishedRoundView, ResultView } from '../view-shape.ts';
import { leadersOf, placesOf, teamScoresOf, winnersOf } from './ranking.ts';

const withWinners = (results: ResultView[]) => ({ results, winners: winnersOf(results) });

export function resultsView(room: Room, recorded: PlayerResult[]) {
  return withWinners(
    withNames(room, recorded).map(([{ id, role, outcome, points, computer }, name]) => {
      return { id, name, role, outcome, points, computer };
    }),
  );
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
  return {
    match: { ...match, winners: leadersOf(standings) },
    standings,
    rankedBy,
    teams: teamScoresOf(standings),
  };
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
    ...(round.results && withWinners(round.results.filter(stays))),
    closing: round.closing && closingAmong(round.closing, stays),
  };
}
