import type { Report, ReportPlayer, ReportResult } from './index.ts';

const solvedOf = (results: ReportResult[]) => results.filter(({ outcome }) => outcome === 'won').length;
const missesOf = (results: ReportResult[]) => results.reduce((sum, { misses }) => sum + misses, 0);

const ENGLISH = {
  name: 'Name',
  attempt: 'Attempt',
  finished: 'Finished',
  late: 'Late',
  played: 'Played',
  solved: 'Solved',
  misses: 'Misses',
  wordSolved: (phrase: string) => `${phrase} (solved)`,
  wordMisses: (phrase: string) => `${phrase} (misses)`,
  yes: 'yes',
  no: 'no',
};

/** A row for each player, and two columns for each word, hardest first. They are empty for a word not played. */
export function rowsOf({ kind, words, players }: Report, said = ENGLISH): (string | number | null)[][] {
  const yesOrNo = (value: boolean) => (value ? said.yes : said.no);
  const homework = kind === 'homework';
  const headings = [
    ...[
      said.name,
      ...(homework ? [said.attempt, said.finished, said.late] : []),
      said.played,
      said.solved,
      said.misses,
    ],
    ...words.flatMap(({ phrase }) => [said.wordSolved(phrase), said.wordMisses(phrase)]),
  ];
  const rowOf = ({ name, attempt, finished, late, results }: ReportPlayer) => [
    ...[name, ...(homework ? [attempt, yesOrNo(finished), yesOrNo(late)] : [])],
    ...[results.length, solvedOf(results), missesOf(results)],
    ...words.flatMap((word) => {
      const played = results.filter(({ phrase }) => phrase === word.phrase);
      return played.length > 0 ? [solvedOf(played), missesOf(played)] : [null, null];
    }),
  ];
  return [headings, ...players.map(rowOf)];
}
