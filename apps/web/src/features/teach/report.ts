import type { Problem } from '@hangman/engine';
import type { Report, ReportPlayer } from '@hangman/protocol';
import { useEffect, useRef, useState } from 'react';
import { announce } from '../../lib/announce.ts';
import { fetchApi, problemOf } from '../../lib/api.ts';
import { pupilName } from '../../lib/names.ts';
import { teaching } from '../../locales/teach.ts';

const REFRESH_MS = 3000;

/** Where a report is, below `api/`, and what opens it. */
export interface ReportSource {
  route: string;
  key: string;
}

/** A key is wrong once its room's code has gone to another room. */
export const isGone = ({ code }: Problem) => code.startsWith('unknown_') || code === 'wrong_key';

export const solvedBy = ({ results }: ReportPlayer) =>
  results.filter(({ outcome }) => outcome === 'won').length;

const renamed = (report: Report): Report => ({
  ...report,
  players: report.players.map((player) => ({ ...player, name: pupilName(player.name) })),
});

function announceFinishers(before: Report, after: Report) {
  const known = new Set(before.players.filter(({ finished }) => finished).map(({ id }) => id));
  const names = after.players
    .filter(({ id, finished }) => finished && !known.has(id))
    .map(({ name }) => name);
  if (after.kind === 'homework' && names.length > 0) announce(teaching.report.finishedNews(names));
}

/** A report that follows the work as it comes in, while its page can be seen. A failure leaves the last one. */
export function useReport({ route, key }: ReportSource) {
  const [report, setReport] = useState<Report>();
  const [problem, setProblem] = useState<Problem>();
  const refresh = useRef(() => {});
  useEffect(() => {
    let held: { report: Report; etag?: string } | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let latest = 0;
    async function fetchChanged() {
      const response = await fetchApi(route, { key, etag: held?.etag });
      if (response.status === 304) return held;
      return { report: renamed(await response.json()), etag: response.headers.get('etag') ?? undefined };
    }
    async function load() {
      clearTimeout(timer);
      if (document.hidden && held) return;
      const request = ++latest;
      const [fresh, failure] = await fetchChanged().then(
        (answer) => [answer, undefined] as const,
        (error) => [held, problemOf(error)] as const,
      );
      if (request !== latest) return;
      if (held && fresh) announceFinishers(held.report, fresh.report);
      held = fresh;
      setReport(held?.report);
      setProblem(failure);
      if (!failure || !isGone(failure)) timer = setTimeout(load, REFRESH_MS);
    }
    refresh.current = load;
    void load();
    document.addEventListener('visibilitychange', load);
    return () => {
      latest++;
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', load);
    };
  }, [route, key]);
  return { report, problem, reload: () => refresh.current() };
}
