import {
  type Report,
  type ReportPlayer,
  type ReportWord,
  type RequestOf,
  reportAfter,
} from '@hangman/protocol';
import { announce } from '../../../lib/announce.ts';
import { useAnswer } from '../../../lib/answers.ts';
import { api } from '../../../lib/api.ts';
import { personName } from '../../../lib/names.ts';
import { savedLessons } from '../../../lib/saved-reports.ts';
import { forgetSeat } from '../../../lib/seats.ts';
import { classes } from '../../../locales/classes.ts';
import { teaching } from '../../../locales/teach.ts';

const REFRESH_MS = 3000;

/** Where a report is, and what opens it. */
export type ReportSource = RequestOf<'GET :of/:id/report'>;

/** How many were right of how many tries, and that in words. */
export interface Score {
  right: number;
  of: number;
  said: string;
}

const score = (right: number, of: number, say: (right: number, of: number) => string): Score => ({
  right,
  of,
  get said() {
    return say(right, of);
  },
});

export const boardsOf = ({ results }: ReportPlayer) =>
  score(results.filter(({ outcome }) => outcome === 'won').length, results.length, teaching.report.solvedOf);

export function spellingsOf({ results }: ReportPlayer) {
  const tried = results.flatMap(({ spelling }) => spelling ?? []);
  return score(tried.filter(({ right }) => right).length, tried.length, classes.spelling.spelledOf);
}

/** By its spellings, in a report that has them. */
export const scoreOfWord = ({ solved, played, spelled = 0, spellings }: ReportWord) =>
  spellings === undefined
    ? score(solved, played, teaching.report.solvedBy)
    : score(spelled, spellings, classes.spelling.spelledBy);

/** Someone in a class's lesson who is not known to be one of its pupils. */
export const isGuest = (report: Pick<Report, 'class'>, { pupil }: ReportPlayer) =>
  Boolean(report.class) && !pupil;

export function dropLesson(code: string) {
  savedLessons.drop(code);
  forgetSeat(code);
}

type Followed = Report & { revision: number };

/** Asks only for what has changed. Whoever has not changed stays the same object, and is not drawn again. */
async function follow(source: ReportSource, held?: Followed): Promise<Followed> {
  const changes = await api('GET :of/:id/report/changes', {
    ...source,
    query: { since: held?.revision ?? 0 },
  });
  if (changes.revision === held?.revision) return held;
  const players = changes.players.map((player) =>
    player.pupil ? player : { ...player, name: personName(player.name, true) },
  );
  const report = reportAfter({ ...changes, players }, held?.players);
  if (held && report.players.length !== changes.playerCount) return follow(source);
  return { ...report, revision: changes.revision };
}

function announceFinishers(after: Report, before?: Report) {
  if (!before || after.kind !== 'homework') return;
  const known = new Set(before.players.filter(({ finished }) => finished).map(({ id }) => id));
  const names = after.players
    .filter(({ id, finished }) => finished && !known.has(id))
    .map(({ name }) => name);
  if (names.length > 0) announce(teaching.report.finishedNews(names));
}

/** A report that follows the work as it comes in, while its page can be seen. A failure leaves the last one. */
export const useReport = (source: ReportSource) =>
  useAnswer<ReportSource, Followed>(source, follow, { every: REFRESH_MS, onValue: announceFinishers });
