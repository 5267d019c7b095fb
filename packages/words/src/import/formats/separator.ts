import { MOST_TITLES } from '../columns/header.ts';
import { countHeadings } from '../columns/headings.ts';
import { markerLength } from '../columns/markers.ts';
import { askWhether, type Job } from '../job.ts';
import { best, countWords, isFilled, median, shareOf } from '../table.ts';
import { refusal } from '../wording/sentences.ts';

const SIGNS = { tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', equals: '=', space: ' ' };
const DASHES = [/\s[\p{Pd}−]{1,3}(\s|$)/u, /[\p{Pd}−]{1,3}\s|\s[–—―−]/u, /[–—―−]|--/, /\s-(?=\p{L}+ \S)/u];
/** Separators that are no one text. Each parts a line once, at the first of its patterns that the line has. */
const PATTERNS = new Map([
  ['dash', DASHES],
  ['bracket', [/[([](?=[^()[\]]*[)\]]\s*$)/, /[)\]](?<=^[^([]{2,120})/, /(?<=[)\]])\s/]],
  ['gap', [/\s\s/]],
  ['mixed', [/\s\p{Pd}\s|:\s|=|\t/u, ...DASHES]],
  ['count', [/[,;:]?\s(?=\d[\d,.]{0,20}\s*$)/]],
]);
export const OF_TABLES = ['\t', ';', '|', ','];
const USUAL = ['\t', '|', 'dash', ':', '：', '=', '＝', ';', 'bracket', 'gap', 'mixed'];
const RUN_OF_SIGNS = /[^\p{L}\p{M}\p{N}\s'’"“”.*()[\]]+(?=.*\p{L})/gu;
const QUOTED_CELL = /(?<=^|[\t;|,]) ?"(?:[^"]|"")*"/gm;

export const partsOnce = (separator = '') => PATTERNS.has(separator);
export const nameOf = (sign: string) => Object.entries(SIGNS).find(([, each]) => each === sign)?.[0] ?? sign;

export function separatorNamed(given: string): string {
  const name = given.toLowerCase();
  if (partsOnce(name)) return name;
  if (!/^[^"\n\r\p{Cs}]+$/u.test(given)) throw refusal('bad_separator', given);
  return Object.entries(SIGNS).find(([each]) => each === name)?.[1] ?? given.replace('\\t', '\t');
}

/** A line as a word and what follows it. The dash of a bullet and the bracket of a list number part nothing. */
export function splitPair(line: string, separator: string): string[] {
  const from = markerLength(line) || line.search(/\S/);
  const rest = line.slice(from);
  const patterns = PATTERNS.get(separator);
  const found = patterns?.map((pattern) => pattern.exec(rest)).find(Boolean);
  const at = patterns ? (found?.index ?? -1) : rest.indexOf(separator);
  if (at < 1) return [line];
  const clue = rest.slice(at + (found?.[0] ?? separator).length);
  return [line.slice(0, from + at), /^[([]$/.test(found?.[0] ?? '') ? clue.trimEnd().slice(0, -1) : clue];
}

/** How clearly a separator is stated, or 0: by a header, by the cells of a saved table, or as a tab or bar on every line. */
function asStated(separator: string, lines: readonly string[], saved: boolean): number {
  const counts = lines.map((line) => line.split(separator).length - 1);
  const share = shareOf(counts, Boolean);
  const usual = median(counts.filter(Boolean)) || -1;
  const regular = shareOf(counts, (count) => count === usual);
  // In prose a comma has a space after it, or digits on both sides.
  const tight = shareOf(lines, (line) => line.replace(/\d,\d|[,;] (?!")/g, '').includes(separator));
  const isHeader = (line: string) => line.includes(separator) && countHeadings(line.split(separator)) >= 2;
  const rare = /[\t|]/.test(separator);
  const headed = lines.slice(0, saved || rare ? MOST_TITLES : 1).some(isHeader);
  const stated = saved
    ? headed || tight >= 0.2 || (regular >= 0.75 && (lines.length > 1 || usual === 1))
    : (headed && share >= 0.5) ||
      (rare && share === 1 && lines.some((line) => line.trim().includes(separator)));
  return stated ? (headed ? 5 : 1) + share + regular + tight : 0;
}

const startsSmall = (text: string) => /^\P{L}*\p{Ll}/u.test(text.slice(markerLength(text)));
const isLatin = (text: string) => /\p{sc=Latin}/u.test(text);

/** A separator is suspected if most lines have it, or if some do and what follows it reads like a clue. */
function asSuspected(separator: string, lines: readonly string[]) {
  // Phrases have a comma, a hyphen or a slash of their own, so these must stand once in a line, or as in CSV.
  const isCsv = separator === ',' && shareOf(lines, (line) => /\p{L}"?,\S/u.test(line)) >= 0.5;
  const common = separator.length === 1 && !USUAL.includes(separator) && !isCsv;
  const all = lines.map((line) => {
    const [word = '', clue = ''] = splitPair(line.trim(), separator);
    const parted = common ? /\p{L}/u.test(clue) && !clue.includes(separator) : isFilled(clue);
    return { word: parted ? word.slice(markerLength(word)) : line, clue, parted };
  });
  const pairs = all.filter(({ parted }) => parted);
  const mostly = (test: (word: string, clue: string) => boolean) =>
    shareOf(pairs, ({ word, clue }) => test(word, clue)) > 0.5;
  const inWord = common && mostly((_, clue) => /^\S/.test(clue));
  const explains = mostly(
    (word, clue) =>
      countWords(clue) > countWords(word) + Number(inWord) ||
      (startsSmall(word) && !startsSmall(clue)) ||
      isLatin(word) !== isLatin(clue),
  );
  // Titles and sentences start with a capital, and the words of a vocabulary seldom do.
  const small = !inWord && mostly(startsSmall);
  const wordsIn = (some: typeof all) => median(some.map(({ word }) => countWords(word)));
  const alike = wordsIn(all.slice(1).filter(({ parted }) => !parted)) <= wordsIn(pairs) + 1;
  const several = pairs.length > 1;
  const rare = /^[\t=]$/.test(separator) || (separator === 'dash' && (several || explains));
  const titled = !common && lines.length > 2 && !all[0]?.parted;
  const share = pairs.length / (lines.length - Number(titled));
  const most = common
    ? share >= 0.75 && pairs.length >= (inWord ? 5 : 3)
    : share >= 0.5 && (several || lines.length < 4);
  const some = share >= 0.2 && (rare || (several ? explains || small : explains && small));
  // Of two that part as many lines, the one that comes first in them is not inside the clue.
  const lateness = median(pairs.map(({ word }) => word.trim().length)) / 10_000;
  const weight = separator === '\t' ? 5 : common ? 0.5 : separator === 'mixed' ? 0.999 : 1;
  const usual =
    most &&
    !(inWord || (common && separator === ',')) &&
    (separator === 'dash' || (several && (separator !== ':' || share >= 0.75)));
  const hinted = alike && mostly((word, clue) => startsSmall(word) || startsSmall(clue));
  const likely = rare || usual || (small && several && alike) || (explains && (most || hinted));
  return { separator, likely, score: most || some ? (weight * pairs.length) / lines.length - lateness : 0 };
}

/** Counts that fall from line to line are those of a frequency list. `Apollo 13` among its like is not one. */
function hasCounts(lines: readonly string[], job: Job): boolean {
  const pairs = lines.map((line) => splitPair(line, 'count'));
  const counts = pairs.flatMap(([, count]) => (count ? Number(count.replace(/[,.](?=\d{3})/g, '')) : []));
  const words = new Set(pairs.map(([word = '']) => word));
  if (counts.length < Math.max(3, lines.length - 1) || words.size < lines.length * 0.8) return false;
  const falling = counts.every((count, index) => count <= (counts[index - 1] ?? count));
  const likely = falling || shareOf([...words], (word) => /^\P{Lu}\S*$/u.test(word)) > 0.5;
  const leaning = { yes: { separator: 'count' }, no: { format: 'lines' as const }, likely, unasked: likely };
  return (falling && counts.length >= 5) || askWhether(job, 'count', leaning);
}

/** The sign that may part these lines into word and clue, if any does. */
function findSuspect(lines: readonly string[]) {
  // Any run of signs can be the separator: `=>`, `::`, `/`.
  const runs = lines
    .slice(0, 3)
    .flatMap((line) => line.slice(markerLength(line)).match(RUN_OF_SIGNS)?.slice(0, 3) ?? []);
  const signs = new Set([...runs.filter((run) => !/^\p{Pd}{2,}$/u.test(run)), ...USUAL, ',']);
  const suspects = [...signs].map((sign) => asSuspected(sign, lines)).filter(({ score }) => score);
  return best(suspects, ({ score }) => score);
}

/** What parts word and clue in lines that state no separator, as is answered. */
export function askSeparator(lines: readonly string[], saved: boolean, job: Job): string | undefined {
  if (job.options.format) return undefined;
  const found = findSuspect(lines);
  if (!found) return hasCounts(lines, job) ? 'count' : undefined;
  const yes = { separator: nameOf(found.separator) };
  // Read as lines, a saved table would keep the quotation marks around its cells.
  const no = { format: saved ? 'table' : 'lines' } as const;
  const parts = askWhether(job, 'separator', { yes, no, likely: found.likely });
  return parts ? found.separator : undefined;
}

/** What parts the first lines of a text into columns: as they state it, or else as is answered. */
export function findSeparator(sample: readonly string[], saved: boolean, job: Job): string | undefined {
  const blanked = sample.join('\n').replace(QUOTED_CELL, (cell) => cell.replace(/[^\p{L}"]+/gu, ' '));
  const lines = saved ? blanked.split('\n') : sample;
  const stated = best(OF_TABLES, (sign) => asStated(sign, lines, saved)) ?? '';
  // Word puts a tab after each list number or bullet, which says nothing of the rest of the line.
  const inMarkers =
    !saved && !job.options.format && lines.every((line) => !line.includes(stated, markerLength(line)));
  return asStated(stated, lines, saved) && !(inMarkers && findSuspect(lines))
    ? stated
    : askSeparator(lines, saved, job);
}
