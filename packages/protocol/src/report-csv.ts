import { CORE_LANGUAGES } from '@hangman/engine';
import { stringify } from 'csv-stringify/browser/esm/sync';
import type { Report, ReportPlayer, ReportResult } from './index.ts';

const FORMULA = /^\s*[=+\-@]/;
/** A number, date, time or amount, with or without a currency's sign. */
const FIGURE = /^\P{L}*\p{Nd}/u;
const TRUTH = /^(true|false)$/i;

let months: string[] | undefined;

/** "Jan 2", which is what a second Jan is called, would be read as a date. */
function namesDay(text: string): boolean {
  const word = /^(\p{L}{3,})\P{L}*\p{Nd}\P{L}*$/u.exec(text)?.[1]?.toLowerCase();
  if (!word) return false;
  months ??= CORE_LANGUAGES.flatMap(({ code }) => {
    const format = new Intl.DateTimeFormat(code, { month: 'long' });
    return Array.from({ length: 12 }, (_, month) => format.format(new Date(2001, month, 15)).toLowerCase());
  });
  return months.some((month) => month.startsWith(word));
}

/** Quotes do not stop a spreadsheet from running or converting a cell. An apostrophe in front does. */
function asText(text: string): string {
  const plain = text.normalize('NFKC');
  return [FORMULA, FIGURE, TRUTH].some((pattern) => pattern.test(plain)) || namesDay(plain)
    ? `'${text}`
    : text;
}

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

/** Where a comma is the decimal sign, a spreadsheet parts its columns at semicolons. */
const delimiterOf = (locale: string) => ((0.5).toLocaleString(locale).includes(',') ? ';' : ',');

/** A row for each player, and two columns for each word, hardest first. They are empty for a word not played. */
export function csvOf({ kind, words, players }: Report, said = ENGLISH, locale = 'en'): string {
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
  return stringify([headings, ...players.map(rowOf)], {
    bom: true,
    delimiter: delimiterOf(locale),
    record_delimiter: 'windows',
    // A spreadsheet may split at another sign, and what follows could then be a formula.
    quoted_match: /[,;\t]/,
    cast: { string: asText },
  });
}
