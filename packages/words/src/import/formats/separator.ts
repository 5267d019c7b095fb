import type { Sentence } from '@hangman/engine';
import { best } from '../frequencies.ts';
import { countHeadings, MOST_TITLES, SAMPLE_ROWS } from '../header.ts';
import { quote, refusal, say } from '../sentences.ts';
import { shareOf } from '../source.ts';

const SEPARATORS = ['\t', ';', '|', ','];
const LONGEST_SAMPLE = 2000;
const SEPARATOR_NAMES = new Map<string, 'tab' | 'comma' | 'semicolon' | 'pipe' | 'colon' | 'space'>([
  ['\t', 'tab'],
  [',', 'comma'],
  [';', 'semicolon'],
  ['|', 'pipe'],
  [':', 'colon'],
  [' ', 'space'],
]);

export function separatorNamed(given: string): string {
  const named = [...SEPARATOR_NAMES].find(([, name]) => name === given.toLowerCase())?.[0];
  const separator = named ?? given.replace('\\t', '\t');
  if (/^[^"\n\r\p{L}\p{Cs}]{1,3}$/u.test(separator)) return separator;
  throw refusal('bad_separator', given);
}

export function nameSeparator(separator: string): Sentence {
  const name = SEPARATOR_NAMES.get(separator);
  return name ? say(`part.${name}`) : quote(JSON.stringify(separator).slice(1, -1));
}

function sampleOf(lines: readonly string[]): string[] {
  return lines.slice(0, SAMPLE_ROWS).map((line) => line.slice(0, LONGEST_SAMPLE));
}

/** The separator with which one of the first lines is a header of at least two known headings. */
export function findHeaderSeparator(lines: readonly string[]): string | undefined {
  for (const line of sampleOf(lines.slice(0, MOST_TITLES))) {
    const found = SEPARATORS.find((separator) => countHeadings(line.split(separator)) >= 2);
    if (found) return found;
  }
  return undefined;
}

/** The separator of a file that is known to be a table; none if it has one column. */
export function guessSeparator(lines: readonly string[]): string | undefined {
  const bare = sampleOf(lines)
    .join('\n')
    .replace(/(?<=^|[\t;|,]) ?"(?:[^"]|"")*"/gm, '"')
    .split('\n');
  const candidates = SEPARATORS.map((separator) => {
    const counts = bare.map((line) => line.split(separator).length - 1);
    const having = counts.filter((count) => count > 0).sort((a, b) => a - b);
    const regular = shareOf(counts, (count) => count === having[Math.floor(having.length / 2)]);
    // In prose a comma has a space after it, or digits on both sides.
    const tight = shareOf(bare, (line) => line.replace(/\d,\d|[,;] (?!")/g, '').includes(separator));
    const likely = tight >= 0.2 || (regular >= 0.75 && (bare.length > 1 || having[0] === 1));
    return { separator, likely, score: having.length / bare.length + regular + tight };
  });
  return best(
    candidates.filter(({ likely }) => likely),
    ({ score }) => score,
  )?.separator;
}
