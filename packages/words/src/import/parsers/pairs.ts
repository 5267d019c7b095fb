import { refusal } from '../wording/sentences.ts';
import { markerLength } from './markers.ts';

const SIGNS = { tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', equals: '=', space: ' ' };
// After a comma, a dash is a plural ending: "der Lehrer, -".
const DASHES = [
  /(?<kept>^|[^,])\s[\p{Pd}−]{1,3}(\s|$)/u,
  /[\p{Pd}−]{1,3}\s|\s[–—―−]/u,
  /[–—―−]|--/,
  /\s-(?=\p{L}+ \S|\p{L}{6})/u,
];
/**
 * Separators that are no one text. Each parts a line once, at the first of its patterns that the line has.
 * What is `kept` belongs to the word: the browser runs these, and Safari 15 cannot look behind.
 */
const PATTERNS = new Map([
  ['dash', DASHES],
  ['bracket', [/[([](?=[^()[\]]*[)\]]\s*$)/, /^(?<kept>[^([]{1,119}?)[)\]]/, /(?<kept>[)\]])\s/]],
  ['gap', [/\.{4,}|…{2,}/, /\s\s/]],
  ['mixed', [/:\s|=|\t|(?<kept>^|[^,])\s\p{Pd}\s/u, ...DASHES]],
  ['count', [/[,;:]?\s(?=\d[\d,.]{0,20}\s*$)/]],
]);
export const OF_TABLES = ['\t', ';', '|', ','];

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
  const kept = found?.groups?.kept?.length ?? 0;
  const sign = found?.[0].slice(kept) ?? separator;
  const at = patterns ? (found?.index ?? -1) + kept : rest.indexOf(separator);
  if (at < 1) return [line];
  const clue = rest.slice(at + sign.length);
  return [line.slice(0, from + at), /^[([]$/.test(found ? sign : '') ? clue.trimEnd().slice(0, -1) : clue];
}
