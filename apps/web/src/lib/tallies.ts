interface Score {
  wins: number;
  losses: number;
}

/** One device's part of a solo record. Only that device changes it, so parts can be added up in any order. */
export interface Tally extends Score {
  id: string;
  streak: number;
  best: number;
  at: number;
  /** Its last rounds, and those of them that were won. */
  counted: string[];
  won: string[];
}

/** A record as a device holds it: totals, of which `brought` came from `elsewhere`. */
interface Totals extends Omit<Tally, 'id'> {
  elsewhere: Tally[];
  brought: Score;
  underWay: string;
}

export function tallyOf(
  id: string,
  { wins, losses, brought, streak, best, at, counted, won }: Totals,
): Tally {
  return { id, wins: wins - brought.wins, losses: losses - brought.losses, streak, best, at, counted, won };
}

/** A round that two devices counted belongs to the one whose id sorts first. */
function withoutRepeats(tally: Tally, all: Tally[]): Tally {
  const taken = new Set(all.flatMap(({ id, counted }) => (id < tally.id ? counted : [])));
  const repeats = tally.counted.filter((round) => taken.has(round));
  const wins = repeats.filter((round) => tally.won.includes(round)).length;
  return {
    ...tally,
    wins: tally.wins - wins,
    losses: tally.losses - (repeats.length - wins),
    counted: tally.counted.filter((round) => !taken.has(round)),
  };
}

const sumOf = (tallies: Tally[], part: keyof Score) => tallies.reduce((sum, tally) => sum + tally[part], 0);

/** The record of device `id`, once it has heard of these tallies. The streak is that of whichever played last. */
export function merged<Record extends Totals>(id: string, record: Record, heard: Tally[]): Record {
  const byDevice = new Map([...record.elsewhere, ...heard].map((tally) => [tally.id, tally]));
  byDevice.delete(id);
  const elsewhere = [...byDevice.values()];
  const all = [tallyOf(id, record), ...elsewhere];
  const own = withoutRepeats(tallyOf(id, record), all);
  const others = elsewhere.map((tally) => withoutRepeats(tally, all));
  const brought = { wins: sumOf(others, 'wins'), losses: sumOf(others, 'losses') };
  const { streak, at } = all.reduce((last, tally) =>
    tally.at > last.at || (tally.at === last.at && tally.streak > last.streak) ? tally : last,
  );
  return {
    ...record,
    wins: own.wins + brought.wins,
    losses: own.losses + brought.losses,
    best: Math.max(...all.map(({ best }) => best)),
    counted: own.counted,
    // A round that was finished on another device has not been given up.
    underWay: elsewhere.some(({ counted }) => counted.includes(record.underWay)) ? '' : record.underWay,
    ...{ streak, at, elsewhere, brought },
  };
}
