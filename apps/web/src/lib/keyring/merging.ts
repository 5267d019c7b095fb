/** Each entry's JSON, by its id. */
export type Agreed = Record<string, string>;

export const agreedOn = (entries: { id: string }[]): Agreed =>
  Object.fromEntries(entries.map((entry) => [entry.id, JSON.stringify(entry)]));

/**
 * Merges two sides of a list. The side that has changed an entry since they `agreed` has its way. If both have, an
 * entry beats its removal, and the one that is `further` beats the other.
 */
export function mergedEntries<T extends { id: string }>(
  own: T[],
  theirs: T[],
  agreed: Agreed,
  further: (entry: T) => number,
): T[] {
  return [...new Set([...own, ...theirs].map(({ id }) => id))].flatMap((id) => {
    const [here, there] = [own, theirs].map((side) => side.find((entry) => entry.id === id));
    if (JSON.stringify(here) === agreed[id]) return there ?? [];
    if (JSON.stringify(there) === agreed[id]) return here ?? [];
    return (here && there && further(there) > further(here) ? there : (here ?? there)) ?? [];
  });
}

/** A day's finished attempt goes before an unfinished one, and this device's before another's. */
export function mergedDailies<T extends { id: string; score?: object }>(own: T[], heard: T[]): T[] {
  const byDay = new Map(own.map((attempt) => [attempt.id, attempt]));
  for (const attempt of heard) {
    const held = byDay.get(attempt.id);
    if (!held || (attempt.score && !held.score)) byDay.set(attempt.id, attempt);
  }
  return [...byDay.values()].sort((a, b) => b.id.localeCompare(a.id));
}
