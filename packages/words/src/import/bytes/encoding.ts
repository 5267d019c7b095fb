// The statistics page loads this too, so it uses nothing of Node's.
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { refusal } from '../wording/sentences.ts';

export interface Encoding {
  name: string;
  /** True where the bytes do not prove it. */
  guessed: boolean;
}

/** What lists are saved in today. Each older encoding that is added makes short lists in these misread. */
const DETECTED =
  `utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be cp1250 cp1251 cp1252 cp1253
  cp1254 cp1255 cp1256 cp1257 cp874 cp932 cp949 gb18030 ascii`.split(/\s+/);

const USUAL_NAMES: [RegExp, string][] = [
  [/^utf[-_]?(8|16|32)[-_]?(sig$)?/, 'utf-$1'],
  [/^(cp|win)-?(?=(125\d|874)$)/, 'windows-'],
  [/^ucs-?2$/, 'utf-16'],
  [/^ansi$/, 'windows-1252'],
  [/^mac[-_]?roman$/, 'macintosh'],
  [/^cp932$/, 'shift_jis'],
  [/^cp949$/, 'euc-kr'],
];

/** The encoding that was chosen, or else the one that jschardet names. Plain ASCII is called UTF-8. */
export function findEncoding(bytes: Uint8Array, chosen?: string): Encoding {
  const options = { includeEncodings: DETECTED, maxBytes: bytes.length + 1, compatNames: false };
  const given = chosen ?? (chardet.detect(bytes, options).encoding ?? 'ascii').replace('ascii', 'utf-8');
  const name = USUAL_NAMES.reduce((now, [odd, usual]) => now.replace(odd, usual), given.trim().toLowerCase());
  const isText = /^[a-z0-9][\w-]{1,30}$/.test(name) && !/^(base64|hex|constructor)$/.test(name);
  if (!isText || !(iconv.encodingExists(name) as boolean)) throw refusal('unknown_encoding', given);
  // What is added to a file must have the order of its byte-order mark.
  const order = /^utf-(16|32)$/.test(name) ? (bytes[0] === 0xfe || bytes[0] === 0 ? 'be' : 'le') : '';
  return { name: name + order, guessed: chosen === undefined && !name.startsWith('utf') };
}

/** Drops a byte-order mark. Bytes that mean nothing in the encoding become U+FFFD. */
export const { decode, encode, getDecoder } = iconv;
