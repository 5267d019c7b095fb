// The statistics page loads this too, so it uses nothing of Node's.
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { refusal } from '../wording/sentences.ts';

export interface Encoding {
  name: string;
  /** True where the bytes do not prove it. */
  guessed: boolean;
  /** Those that give other letters and are about as likely. */
  rivals: string[];
}

/** What word lists are saved in, and iconv-lite can decode. */
const DETECTED =
  `ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be cp1250 cp1251 cp1252
  cp1253 cp1254 cp1255 cp1256 cp1257 cp874 iso8859-1 iso8859-2 iso8859-15 mac-roman koi8-r cp850 cp866 cp932 cp949
  gb18030`.split(/\s+/);

/** A sign that nobody types, or a capital within a word. */
const OUT_OF_PLACE = /[^\p{L}\p{M}\p{ASCII}‘’“”…–—€£]|\p{Ll}\p{Lu}/gu;
const WEAK = 0.2;
const MOST_RIVALS = 3;
const SAMPLE_BYTES = 20_000;

const USUAL_NAMES: [RegExp, string][] = [
  [/^utf[-_]?(8|16|32)[-_]?(sig$)?/, 'utf-$1'],
  [/^ucs-?2$/, 'utf-16'],
  [/^(cp|win)-?(?=(125\d|874)$)/, 'windows-'],
  [/^ansi$/, 'windows-1252'],
  [/^iso8859/, 'iso-8859'],
  [/^mac[-_]?roman$/, 'macintosh'],
  [/^cp932$/, 'shift_jis'],
  [/^cp949$/, 'euc-kr'],
];

function usualName(given: string): string {
  const name = USUAL_NAMES.reduce((now, [odd, usual]) => now.replace(odd, usual), given.trim().toLowerCase());
  const isText = /^[a-z0-9][\w-]{1,30}$/.test(name) && !/^(base64|hex|constructor)$/.test(name);
  if (isText && (iconv.encodingExists(name) as boolean)) return name;
  throw refusal('unknown_encoding', given);
}

/** The answers to offer, the likely one first: the detector's own, and close runners-up whose words look no worse. */
function answersAmong(found: { name: string; confidence: number }[], bytes: Uint8Array): string[] {
  const from = Math.max(0, bytes.findIndex((byte) => byte >= 0x80) - 4) & ~3;
  const readings = found
    .map((each) => ({ ...each, text: decode(bytes.subarray(from, from + SAMPLE_BYTES), each.name) }))
    .filter(({ text }, at, all) => all.findIndex((other) => other.text === text) === at)
    .map((each) => ({ ...each, flaws: each.text.match(OUT_OF_PLACE)?.length ?? 0 }));
  const [first] = readings;
  // A weak guess at a script other than Latin rules nothing out.
  if (!first || (first.confidence < WEAK && /[^\P{L}\p{sc=Latin}]/u.test(first.text)))
    return readings.map(({ name }) => name);
  return readings
    .filter(({ confidence, flaws }) => confidence >= first.confidence * 0.78 - 0.005 && flaws <= first.flaws)
    .sort((a, b) => a.flaws - b.flaws)
    .map(({ name }) => name);
}

/** The encoding that was chosen, or else the one that jschardet finds. Plain ASCII is called UTF-8. */
export function findEncoding(bytes: Uint8Array, chosen?: string): Encoding {
  // Both the detector and people say "UTF-16" for either byte order. An alphabet's letters share their high byte.
  const big = bytes[0] === 0xfe || bytes[0] === 0 || (bytes[0] === bytes[2] && bytes[1] !== bytes[3]);
  const ordered = (name: string) => (/^utf-(16|32)$/.test(name) ? name + (big ? 'be' : 'le') : name);
  const sure = (name: string) => ({ name, guessed: false, rivals: [] });
  const named = chosen === undefined ? undefined : usualName(chosen);
  if (named && ordered(named) === named) return sure(named);
  // The detector forgives a letter that is cut off at the end, so a last "é" would pass for UTF-8.
  const padding = (bytes.at(-1) ?? 0) >= 0xc2 && bytes[0] !== 0 ? 2 : 0;
  const padded = new Uint8Array(bytes.length + padding).fill(0x0a);
  padded.set(bytes);
  const options = {
    includeEncodings: DETECTED,
    maxBytes: padded.length + 1,
    compatNames: false,
    ignoreThreshold: true,
  };
  const found = chardet.detectAll(padded, options).map(({ encoding, confidence }) => {
    // It names none for what it takes for binary: a few bytes of UTF-16, a stray bell, or a first word such as BMW.
    const name =
      encoding ?? (bytes.filter((byte) => byte < 9).length > bytes.length / 8 ? 'utf-16' : 'ascii');
    return { name: ordered(usualName(name.replace('ascii', 'utf-8'))), confidence };
  });
  const [{ name, confidence } = { name: 'utf-8', confidence: 1 }] = found;
  if (named) return sure(name.startsWith(named) ? name : ordered(named));
  if (name.startsWith('utf') || confidence >= chardet.DETERMINISTIC_CONFIDENCE) return sure(name);
  const [likely = name, ...rivals] = answersAmong(found, bytes);
  return { name: likely, guessed: true, rivals: rivals.slice(0, MOST_RIVALS) };
}

/** Drops a byte-order mark. Bytes that mean nothing in the encoding become U+FFFD. */
export const { decode, encode, getDecoder } = iconv;
