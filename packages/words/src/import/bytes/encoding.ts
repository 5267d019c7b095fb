// The statistics page loads this too, so it uses nothing of Node's.
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { refusal } from '../wording/sentences.ts';
import { inQuestion } from './candidates.ts';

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

const MOST_RIVALS = 3;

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

/** The encoding that was chosen, or else the one that jschardet finds. Plain ASCII is called UTF-8. */
export function findEncoding(bytes: Uint8Array, chosen?: string): Encoding {
  // Both the detector and people say "UTF-16" for either byte order. An alphabet's letters share their high byte.
  const big = bytes[0] === 0xfe || bytes[0] === 0 || (bytes[0] === bytes[2] && bytes[1] !== bytes[3]);
  const ordered = (name: string) => (/^utf-(16|32)$/.test(name) ? name + (big ? 'be' : 'le') : name);
  const sure = (name: string) => ({ name, guessed: false, rivals: [] });
  const named = chosen === undefined ? undefined : usualName(chosen);
  if (named && ordered(named) === named) return sure(named);
  const found = chardet.detectAll(bytes, {
    includeEncodings: DETECTED,
    maxBytes: bytes.length + 1,
    compatNames: false,
    ignoreThreshold: true,
  });
  const confidences = new Map<string, number>();
  for (const { encoding, confidence } of found) {
    // The detector names none for a few bytes of UTF-16.
    for (const each of encoding ? [encoding] : ['utf-8', 'utf-16', 'utf-16le', 'utf-16be'])
      confidences.set(ordered(usualName(each.replace('ascii', 'utf-8'))), confidence);
  }
  const [[first, top] = ['utf-8', 1]] = confidences;
  if (named) return sure(first.startsWith(named) ? first : ordered(named));
  const unicode = first === 'utf-8' ? !decode(bytes, first).includes('\uFFFD') : first.startsWith('utf');
  if (found[0]?.encoding && (unicode || top >= chardet.DETERMINISTIC_CONFIDENCE)) return sure(first);
  const [name = first, ...rivals] = inQuestion(bytes, confidences);
  return { name, guessed: true, rivals: rivals.slice(0, MOST_RIVALS) };
}

/** Drops a byte-order mark. Bytes that mean nothing in the encoding become U+FFFD. */
export const { decode, encode, getDecoder } = iconv;
