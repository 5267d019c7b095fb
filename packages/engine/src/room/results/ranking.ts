import type { RankedBy, ScoreLine } from '../../stored/round.ts';
import type { Score } from '../../stored/seat.ts';

const ORDER: Record<RankedBy, (a: Score, b: Score) => number> = {
  wins: (a, b) => b.wins - a.wins || b.points - a.points,
  points: (a, b) => b.points - a.points || b.wins - a.wins,
};

type Ranked = Score & Pick<ScoreLine, 'id' | 'unranked'>;

/** The place of each ranked line, by its id: from 1, and equals share one. */
export function placesOf(lines: readonly Ranked[], rankedBy: RankedBy): Map<number, number> {
  const order = ORDER[rankedBy];
  const places = new Map<number, number>();
  const sorted = lines.filter(({ unranked }) => !unranked).sort(order);
  let place = 0;
  for (const [index, line] of sorted.entries()) {
    const above = sorted[index - 1];
    if (!above || order(above, line) !== 0) place = index + 1;
    places.set(line.id, place);
  }
  return places;
}

/** The names in first place. Nobody wins with nothing. */
export function leadersOf(players: readonly (Score & { name: string; place?: number })[]): string[] {
  return players
    .filter(({ place, wins, points }) => place === 1 && wins + points > 0)
    .map(({ name }) => name);
}

export function winnersOf(results: readonly { name: string; outcome: string }[]): string[] {
  return results.filter(({ outcome }) => outcome === 'won').map(({ name }) => name);
}

export interface TeamScore {
  team: number;
  size: number;
  /** The average of its members' points, to one decimal. */
  points: number;
  place: number;
}

/** The teams that have members, in the order of their numbers. Nothing, where there are no teams. */
export function teamScoresOf(
  players: readonly Pick<ScoreLine, 'team' | 'points'>[],
): TeamScore[] | undefined {
  if (players.every(({ team }) => team === undefined)) return undefined;
  const numbers = [...new Set(players.flatMap(({ team }) => team ?? []))].sort((a, b) => a - b);
  const scores = numbers.map((team) => {
    const members = players.filter((player) => player.team === team);
    const total = members.reduce((sum, { points }) => sum + points, 0);
    return { team, size: members.length, points: Math.round((total * 10) / members.length) / 10 };
  });
  return scores.map((score) => ({
    ...score,
    place: 1 + scores.filter(({ points }) => points > score.points).length,
  }));
}
