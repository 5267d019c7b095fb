import type { Seating } from '@hangman/protocol';
import { post, seatPair } from '../../../../scripts/harness/client.ts';
import { DUEL, HOMEWORK, MISSES, PHRASE, RACE, type Script } from './script.ts';

/** A room that is ready to play. */
export interface Table {
  script: Script;
  /** The host's comes first. */
  seats: Seating[];
  /** The report that its finished rounds must be in. */
  report: { url: string; key: string };
}

const reportOf = (url: string, { code, token }: Seating) => ({
  url: `${url}api/rooms/${code}/report`,
  key: token,
});

async function duel(url: string): Promise<Table> {
  const { judge, suspect } = await seatPair(url, { misses: MISSES });
  return { script: DUEL, seats: [judge, suspect], report: reportOf(url, judge) };
}

async function race(url: string): Promise<Table> {
  const { judge, suspect } = await seatPair(url, { misses: MISSES, classroom: true, race: true });
  const { code } = judge;
  const { token } = await post<Seating>(`${url}api/rooms/${code}/players`, { name: 'Cy' });
  return { script: RACE, seats: [judge, suspect, { code, token }], report: reportOf(url, judge) };
}

type Keyed = { id: string; key: string };

/** The protocol's limit. It is not imported, as `npm test` runs this without installing the benchmarks. */
const MOST_WORDS = 100;

async function homework(url: string): Promise<Table> {
  const phrases = Array.from({ length: MOST_WORDS }, (_, index) => `${PHRASE} ${index}`);
  const list = await post<Keyed>(`${url}api/lists?format=json&language=en`, phrases);
  const { id, key } = await post<Keyed>(`${url}api/assignments`, { list: list.id, misses: MISSES }, list.key);
  const pupil = await post<Seating>(`${url}api/assignments/${id}/rooms`, { name: 'Ben' });
  return { script: HOMEWORK, seats: [pupil], report: { url: `${url}api/assignments/${id}/report`, key } };
}

/** A third each of duels, races and homework. */
export function layTables(url: string, count: number): Promise<Table[]> {
  const kinds = Array.from({ length: count }, () => [duel, race, homework]).flat();
  return Promise.all(kinds.slice(0, count).map((lay) => lay(url)));
}
