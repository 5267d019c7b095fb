import type { Entry } from '@hangman/engine';
import type { Report, ReportPlayer, ReportWord } from '@hangman/protocol';
import { KEPT } from '../platform/limits.ts';
import {
  entryOf,
  type Records,
  type ReportHeading,
  type StoredPlayer,
  type StoredReport,
  type StoredResult,
  shownResult,
} from './stored.ts';

const instant = (time: number) => new Date(time).toISOString();

/** Each player with the number of their attempt, and whether they were late. */
export function attemptsOf(heading: Pick<ReportHeading, 'due'>, players: StoredPlayer[]) {
  const starts = new Map<string, number>();
  return players.map((player) => {
    const attempt = (starts.get(player.person) ?? 0) + 1;
    starts.set(player.person, attempt);
    return {
      ...player,
      attempt,
      late: heading.due !== undefined && player.playedAt > Date.parse(heading.due),
    };
  });
}

/** A pupil who starts again has seen the words that they finished before, but not the rest. */
function resultsThatCount({ players, results }: Records): StoredResult[] {
  const tried = new Set<string>();
  return players.flatMap(({ id, person }) => {
    const counted = results.get(id)?.filter(({ phrase }) => !tried.has(`${person}\n${phrase}`)) ?? [];
    for (const { phrase } of counted) tried.add(`${person}\n${phrase}`);
    return counted;
  });
}

/** Hardest first: by the share who solved a word, and then by the misses that it cost. */
export function wordsOf(
  heading: ReportHeading,
  records: Records,
): (ReportWord & { language: string; entry: Entry })[] {
  const totals = new Map<string, { first: StoredResult; played: number; solved: number; misses: number }>();
  for (const result of resultsThatCount(records)) {
    const total = totals.get(result.phrase) ?? { first: result, played: 0, solved: 0, misses: 0 };
    total.played++;
    total.solved += Number(result.outcome === 'won');
    total.misses += result.misses;
    totals.set(result.phrase, total);
  }
  const anyLost = [...totals.values()].some(({ played, solved }) => solved < played);
  return [...totals.values()]
    .map(({ first, played, solved, misses }) => {
      const { phrase, clue, language } = first;
      const hard = anyLost ? solved < played : misses > 0;
      return {
        phrase,
        clue,
        language,
        entry: entryOf(first),
        played,
        solved,
        averageMisses: misses / played,
        hard,
      };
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
      const results = (records.results.get(id) ?? []).map(shownResult);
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
    words: wordsOf(stored, records).map(({ language, entry, ...word }) => word),
    players: playersOf(stored, records),
  };
}
