import { nameKey } from '@hangman/engine';
import type { Report, ReportPlayer, ReportWord } from '@hangman/protocol';
import { KEPT } from '../platform/limits.ts';
import type { Records, ReportHeading, StoredPlayer, StoredReport, StoredResult } from './stored.ts';

const instant = (time: number) => new Date(time).toISOString();

/** Who a player is taken to be. In a lesson, a name that comes twice belongs to two seats, and both count. */
const identityOf = ({ kind }: Pick<ReportHeading, 'kind'>, { id, name }: StoredPlayer) =>
  kind === 'homework' ? nameKey(name) : id;

/** Each player with the number of their attempt, and whether they were late. */
export function attemptsOf(heading: Pick<ReportHeading, 'kind' | 'due'>, players: StoredPlayer[]) {
  const starts = new Map<string, number>();
  return players.map((player) => {
    const identity = identityOf(heading, player);
    const attempt = (starts.get(identity) ?? 0) + 1;
    starts.set(identity, attempt);
    return {
      ...player,
      attempt,
      late: heading.due !== undefined && player.playedAt > Date.parse(heading.due),
    };
  });
}

/** A pupil who starts again has seen the words that they finished before, but not the rest. */
function resultsThatCount(heading: ReportHeading, { players, results }: Records): StoredResult[] {
  const tried = new Set<string>();
  return players.flatMap((player) => {
    const identity = identityOf(heading, player);
    const counted =
      results.get(player.id)?.filter(({ phrase }) => !tried.has(`${identity}\n${phrase}`)) ?? [];
    for (const { phrase } of counted) tried.add(`${identity}\n${phrase}`);
    return counted;
  });
}

/** Hardest first: by the share who solved a word, and then by the misses that it cost. */
export function wordsOf(heading: ReportHeading, records: Records): (ReportWord & { language: string })[] {
  const totals = new Map<string, { first: StoredResult; played: number; solved: number; misses: number }>();
  for (const result of resultsThatCount(heading, records)) {
    const total = totals.get(result.phrase) ?? { first: result, played: 0, solved: 0, misses: 0 };
    total.played++;
    total.solved += Number(result.outcome === 'won');
    total.misses += result.misses;
    totals.set(result.phrase, total);
  }
  const anyLost = [...totals.values()].some(({ played, solved }) => solved < played);
  return [...totals.values()]
    .map(({ first: { phrase, clue, language }, played, solved, misses }) => {
      const hard = anyLost ? solved < played : misses > 0;
      return { phrase, clue, language, played, solved, averageMisses: misses / played, hard };
    })
    .sort(
      (a, b) =>
        a.solved / a.played - b.solved / b.played ||
        b.averageMisses - a.averageMisses ||
        a.phrase.localeCompare(b.phrase, heading.language),
    );
}

function playersOf(heading: ReportHeading, records: Records): ReportPlayer[] {
  const collator = new Intl.Collator(heading.language, { numeric: true, sensitivity: 'accent' });
  return attemptsOf(heading, records.players)
    .map(({ id, name, attempt, late, startedAt, playedAt }) => {
      const results = (records.results.get(id) ?? []).map(({ language: _, ...result }) => result);
      const finished = results.length >= (heading.count ?? 0);
      const finishedAt = finished ? instant(playedAt) : undefined;
      return { id, name, finished, attempt, late, startedAt: instant(startedAt), finishedAt, results };
    })
    .sort((a, b) => collator.compare(a.name, b.name) || a.attempt - b.attempt);
}

export function reportOf(stored: StoredReport, records: Records): Report {
  const { kind, title, list, language, due, count } = stored;
  return {
    ...{ kind, title, list, language, due, count },
    createdAt: instant(stored.createdAt),
    updatedAt: instant(stored.updatedAt),
    keptUntil: stored.lasting ? instant(stored.usedAt + KEPT.report).slice(0, 10) : undefined,
    words: wordsOf(stored, records).map(({ language: _, ...word }) => word),
    players: playersOf(stored, records),
  };
}
