import type { Sentence } from '@hangman/engine';
import { askWhether } from '../ask.ts';
import { countHeadings, MOST_TITLES } from '../columns/header.ts';
import { markerLength } from '../columns/markers.ts';
import type { Job } from '../job.ts';
import { best, median, shareOf } from '../sample.ts';
import { countWords, isFilled } from '../table.ts';
import { quote, refusal, say } from '../wording/sentences.ts';

const OF_TABLES = ['\t', ';', '|', ','];
const SIGNS = { tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', equals: '=', space: ' ' };
const DASHES = [/\s[\p{Pd}−]{1,3}(\s|$)/u, /[\p{Pd}−]{1,3}\s|\s[–—―−]/u, /[–—―−]|--/, /\s-(?=\p{L}+ \S)/u];
/** Separators that are no one text. Each parts a line once, at the first of its patterns that the line has. */
const PATTERNS = {
  dash: DASHES,
  bracket: [/[([](?=[^()[\]]*[)\]]\s*$)/, /[)\]](?<=^[^([]{2,120})/, /(?<=[)\]])\s/],
  gap: [/\s\s/],
  mixed: [/\s\p{Pd}\s|:\s|=|\t/u, ...DASHES],
  count: [/[,;:]?\s(?=\d[\d,.]{0,20}\s*$)/],
};

const isPattern = (separator: string): separator is keyof typeof PATTERNS =>
  Object.hasOwn(PATTERNS, separator);
const nameOf = (sign: string) =>
  (Object.keys(SIGNS) as (keyof typeof SIGNS)[]).find((name) => SIGNS[name] === sign);

export function separatorNamed(given: string): string {
  const name = given.toLowerCase();
  if (isPattern(name)) return name;
  if (!/^[^"\n\r\p{Cs}]+$/u.test(given)) throw refusal('bad_separator', given);
  return Object.entries(SIGNS).find(([each]) => each === name)?.[1] ?? given.replace('\\t', '\t');
}

export function nameSeparator(separator: string): Sentence {
  const name = isPattern(separator) ? separator : nameOf(separator);
  return name ? say(`part.${name}`) : quote(JSON.stringify(separator).slice(1, -1));
}

/** A line as a word and what follows it. The dash of a bullet and the bracket of a list number part nothing. */
export function splitPair(line: string, separator: string): string[] {
  const from = markerLength(line) || line.search(/\S/);
  const rest = line.slice(from);
  const found = isPattern(separator)
    ? PATTERNS[separator].map((pattern) => pattern.exec(rest)).find(Boolean)
    : undefined;
  const at = isPattern(separator) ? (found?.index ?? -1) : rest.indexOf(separator);
  if (at < 1) return [line];
  const clue = rest.slice(at + (found?.[0] ?? separator).length);
  return [line.slice(0, from + at), /^[([]$/.test(found?.[0] ?? '') ? clue.trimEnd().slice(0, -1) : clue];
}

export const partsOnce = (separator: string | undefined): separator is string => isPattern(separator ?? '');

/** The separator with which one of the first lines is a header of at least two known headings. */
export function headerSeparator(sample: readonly string[]): string | undefined {
  const inLine = (line: string) => OF_TABLES.find((separator) => countHeadings(line.split(separator)) >= 2);
  return sample.slice(0, MOST_TITLES).map(inLine).find(Boolean);
}

/** The separator of a file that is known to be a table; none if it has one column. */
export function tableSeparator(sample: readonly string[]): string | undefined {
  const bare = sample
    .join('\n')
    .replace(/(?<=^|[\t;|,]) ?"(?:[^"]|"")*"/gm, '"')
    .split('\n');
  const candidates = OF_TABLES.map((separator) => {
    const counts = bare.map((line) => line.split(separator).length - 1);
    const having = counts.filter((count) => count > 0);
    const usual = median(having) || -1;
    const regular = shareOf(counts, (count) => count === usual);
    // In prose a comma has a space after it, or digits on both sides.
    const tight = shareOf(bare, (line) => line.replace(/\d,\d|[,;] (?!")/g, '').includes(separator));
    const likely = tight >= 0.2 || (regular >= 0.75 && (bare.length > 1 || usual === 1));
    return { separator, score: likely ? having.length / bare.length + regular + tight : 0 };
  });
  return best([{ separator: undefined, score: 0 }, ...candidates], ({ score }) => score)?.separator;
}

/** Counts that fall from line to line are those of a frequency list. `Apollo 13` among its like is not one. */
function hasCounts(sample: readonly string[], job: Job): boolean {
  const pairs = sample.map((line) => splitPair(line, 'count'));
  const counts = pairs
    .map(([, count]) => Number(count?.replace(/[,.](?=\d{3})/g, '')))
    .filter((count) => count >= 0);
  const words = new Set(pairs.map(([word]) => word));
  if (counts.length < Math.max(3, sample.length - 1) || words.size < sample.length * 0.8) return false;
  const falling = counts.every((count, index) => count <= (counts[index - 1] ?? count));
  const likely = falling || shareOf([...words], (word) => /^\P{Lu}\S*$/u.test(word ?? '')) > 0.5;
  const leaning = { yes: { separator: 'count' }, no: { format: 'lines' as const }, likely, unasked: likely };
  return (falling && counts.length >= 5) || askWhether(job, 'count', '', leaning);
}

/** What may part word and clue in a plain text. Only its author knows, so this asks. */
export function askSeparator(all: readonly string[], job: Job): string | undefined {
  // The first line may be a title.
  const sample = (all.length > 2 ? all.slice(1) : all).map((line) => line.trim());
  const signsIn = (line: string): string[] =>
    line.slice(markerLength(line)).match(/[^\p{L}\p{M}\p{N}\s'’"“”.*()[\]]+(?=.*\p{L})/gu) ?? [];
  const regular = signsIn(sample[0] ?? '')
    .slice(0, 5)
    .find((signs) => all.length > 2 && shareOf(all, (line) => line.split(signs).length === 2) >= 0.75);
  const comma = shareOf(sample, (line) => /\p{L}"?,\S/u.test(line)) > 0.5 ? [','] : [];
  const usual = ['\t', '|', 'dash', ':', '=', ';', ...comma, 'bracket', 'gap', 'mixed'];
  const candidates = [...usual, ...(regular ? [regular] : [])].map((separator) => {
    const pairs = sample.map((line) => splitPair(line, separator)).filter(([, clue]) => isFilled(clue));
    const explains = shareOf(pairs, ([word, clue]) => countWords(clue) > countWords(word)) > 0.5;
    const parted = all.filter((line) => isFilled(splitPair(line.trim(), separator)[1]));
    // Few phrases have these signs, so they count even if most clues are missing. Titles have colons, and capitals.
    const isRare =
      /^[\t=]$/.test(separator) ||
      (separator === 'dash' && (explains || parted.length > 1)) ||
      (separator === ':' && explains && parted.every((line) => /^\p{Ll}/u.test(line)));
    const enough =
      (pairs.length / sample.length >= 0.5 && (pairs.length > 1 || all.length < 4)) ||
      (isRare && parted.length / all.length >= 0.2);
    const wordLength = median(pairs.map(([word = '']) => word.trim().length));
    const handicap = usual.indexOf(separator) < 0 ? sample.length / 2 : separator === 'mixed' ? 0.5 : 0;
    const score = separator === '\t' ? Infinity : pairs.length - handicap - wordLength / 10_000;
    const likely = usual.includes(separator) || separator.length > 1 || explains;
    return { separator, likely, score: enough && (explains || separator !== '-') ? score : -Infinity };
  });
  // A longer run of signs that holds a usual one is the separator itself: `=>`, `::`.
  const run = candidates.find(
    ({ separator }) => separator === regular && /^(?!\p{Pd}+$).{2,}/u.test(regular),
  );
  const found = run ?? best(candidates, ({ score }) => score);
  if (!found || found.score === -Infinity) return hasCounts(all, job) ? 'count' : undefined;
  const { separator, likely } = found;
  const leaning = {
    yes: { separator: nameOf(separator) ?? separator },
    no: { format: 'lines' as const },
    likely,
  };
  return askWhether(job, 'separator', nameSeparator(separator), leaning) ? separator : undefined;
}
