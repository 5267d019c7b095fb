import type { ReportChanges, ReportPlayer, Work } from '@hangman/protocol';
import { KEPT } from '../platform/limits.ts';
import {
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

export function workOf({ id, code, kind, title, list, due, count, createdAt }: StoredReport): Work {
  return { id: code ?? id, kind, title, list, due, count, createdAt: instant(createdAt) };
}

interface Records {
  /** In the order in which they started. */
  players: StoredPlayer[];
  /** Of the players who have changed. */
  results: Map<string, StoredResult[]>;
  pupils?: { id: string; name: string }[];
}

function playerOf(player: ReturnType<typeof attemptsOf>[number], results: StoredResult[] = []): ReportPlayer {
  const { id, person, name, attempt, late, startedAt, playedAt } = player;
  const finished = player.finished === 1;
  return {
    ...{ id, person, pupil: player.class ? true : undefined, name, finished, attempt, late },
    ...{ startedAt: instant(startedAt), finishedAt: finished ? instant(playedAt) : undefined },
    results: results.map(shownResult),
  };
}

export function changesOf(
  stored: StoredReport,
  { results, pupils, ...records }: Records,
  since: number,
): ReportChanges {
  const { kind, title, list, language, due, count, spelling, revision } = stored;
  // A pupil has a row in a lesson from the moment they sit down, and is reported from their first result.
  const players = attemptsOf(
    stored,
    records.players.filter(({ finished }) => finished || kind === 'homework'),
  );
  const started = new Set(players.map(({ person }) => person));
  const collator = new Intl.Collator(language, { numeric: true });
  return {
    ...{ kind, title, list, language, due, count, spelling, class: stored.class, revision },
    createdAt: instant(stored.createdAt),
    updatedAt: instant(stored.updatedAt),
    keptUntil: stored.lasting ? instant(stored.usedAt + KEPT.report).slice(0, 10) : undefined,
    notStarted: pupils?.filter(({ id }) => !started.has(id)).sort((a, b) => collator.compare(a.name, b.name)),
    playerCount: players.length,
    players: players
      .filter((player) => player.revision > since)
      .map((player) => playerOf(player, results.get(player.id))),
  };
}
