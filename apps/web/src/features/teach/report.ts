import type { Report, ReportPlayer, RequestOf } from '@hangman/protocol';
import { useMemo } from 'react';
import { announce } from '../../lib/announce.ts';
import { useApi } from '../../lib/answers.ts';
import { personName } from '../../lib/names.ts';
import { teaching } from '../../locales/teach.ts';

const REFRESH_MS = 3000;

/** Where a report is, and what opens it. */
export type ReportSource = RequestOf<'GET :of/:id/report'>;

export const solvedBy = ({ results }: ReportPlayer) =>
  results.filter(({ outcome }) => outcome === 'won').length;

const renamed = (report: Report): Report => ({
  ...report,
  players: report.players.map((player) => ({ ...player, name: personName(player.name, true) })),
});

function announceFinishers(before: Report, after: Report) {
  const known = new Set(before.players.filter(({ finished }) => finished).map(({ id }) => id));
  const names = after.players
    .filter(({ id, finished }) => finished && !known.has(id))
    .map(({ name }) => name);
  if (after.kind === 'homework' && names.length > 0) announce(teaching.report.finishedNews(names));
}

/** A report that follows the work as it comes in, while its page can be seen. A failure leaves the last one. */
export function useReport(source: ReportSource) {
  const { value, problem, reload } = useApi('GET :of/:id/report', source, {
    every: REFRESH_MS,
    onValue: (latest, before) => before && announceFinishers(before, renamed(latest)),
  });
  return { report: useMemo(() => value && renamed(value), [value]), problem, reload };
}
