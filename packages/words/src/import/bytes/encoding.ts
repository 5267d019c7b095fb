// The statistics page loads this too, so it uses nothing of Node's.
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { refusal } from '../wording/sentences.ts';

export interface Encoding {
  name: string;
  /** True where the bytes do not prove it. */
  guessed: boolean;
  /** What else the bytes may be, and whether that is at least half as likely. */
  others: [name: string, close: boolean][];
}

/** What word lists are saved in, and iconv-lite can decode. */
const DETECTED =
  `ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be cp1250 cp1251 cp1252
  cp1253 cp1254 cp1255 cp1256 cp1257 cp874 iso8859-1 iso8859-2 iso8859-15 mac-roman koi8-r cp850 cp866 cp932 cp949
  gb18030`.split(/\s+/);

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
  // Both the detector and people say "UTF-16" for either byte order.
  const ordered = (name: string) =>
    /^utf-(16|32)$/.test(name) ? name + (bytes[0] === 0xfe || bytes[0] === 0 ? 'be' : 'le') : name;
  const named = chosen === undefined ? undefined : usualName(chosen);
  if (named && ordered(named) === named) return { name: named, guessed: false, others: [] };
  const found = chardet.detectAll(bytes, {
    includeEncodings: DETECTED,
    maxBytes: bytes.length + 1,
    compatNames: false,
    ignoreThreshold: true,
  });
  const top = found[0]?.confidence ?? 0;
  // The detector names none for a few bytes of UTF-16.
  const all = found.flatMap(({ encoding, confidence }): Encoding['others'] =>
    (encoding ? [encoding] : ['utf-16le', 'utf-16be']).map((each) => [
      ordered(usualName(each)),
      confidence >= top / 2,
    ]),
  );
  const name = found[0]?.encoding && found[0].encoding !== 'ascii' ? (all[0]?.[0] ?? '') : 'utf-8';
  if (named) return { name: name.startsWith(named) ? name : ordered(named), guessed: false, others: [] };
  const unicode = name === 'utf-8' ? !decode(bytes, name).includes('\uFFFD') : name.startsWith('utf');
  const proven = found[0]?.encoding && (unicode || top >= chardet.DETERMINISTIC_CONFIDENCE);
  return { name, guessed: !proven, others: all };
}

/** Drops a byte-order mark. Bytes that mean nothing in the encoding become U+FFFD. */
export const { decode, encode, getDecoder } = iconv;
