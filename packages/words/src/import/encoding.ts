import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { guessCodePage } from './code-page.ts';
import { refusal } from './sentences.ts';

export interface Encoding {
  name: string;
  /** The length of the byte-order mark; 0 without one. */
  mark: number;
  /** True where the bytes do not prove it. */
  guessed: boolean;
}

const MARKS: [string, number[]][] = [
  ['utf-8', [0xef, 0xbb, 0xbf]],
  ['utf-32le', [0xff, 0xfe, 0, 0]],
  ['utf-32be', [0, 0, 0xfe, 0xff]],
  ['utf-16le', [0xff, 0xfe]],
  ['utf-16be', [0xfe, 0xff]],
];

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Whether ASCII takes more than a byte in this encoding. */
export function isWide(encoding: string): boolean {
  return /^utf-(16|32)/.test(encoding);
}

/** The usual spelling of an encoding's name. */
function encodingNamed(given: string): string {
  const name = given
    .trim()
    .toLowerCase()
    .replace(/^utf[-_]?(8|16|32)[-_]?/, 'utf-$1')
    .replace(/^utf-8sig$/, 'utf-8')
    .replace(/^ucs-?2$/, 'utf-16')
    .replace(/^(cp|win)-?(?=125\d$)/, 'windows-')
    .replace(/^ansi$/, 'windows-1252')
    .replace(/^mac[-_]?roman$/, 'macintosh');
  const isText = /^[a-z0-9][\w-]{1,30}$/.test(name) && !/^(base64|hex|constructor)$/.test(name);
  if (isText && (iconv.encodingExists(name) as boolean)) return name;
  throw refusal('unknown_encoding', given);
}

// Alphabets lie low in Unicode, so in UTF-16 every second byte is small. Kana and Hangul lie higher.
const ALPHABETIC = /[\t\n\r -~\u00a0-\u1fff\u2010-\u2026\u3041-\u30ff\uac00-\ud7a3]/g;

function guessWide(bytes: Uint8Array): string | undefined {
  const head = asBuffer(bytes.subarray(0, 4096));
  const controls = head.filter((byte) => byte < 0x09 || (byte > 0x0d && byte < 0x1a)).length;
  if (controls < head.length / 20 || head.length < 2) return undefined;
  const share = (name: string) => {
    const text = iconv.decode(head, name);
    const lineEnds = /[\r\n]/.test(text) ? 0.05 : 0;
    return (text.match(ALPHABETIC)?.length ?? 0) / text.length + lineEnds;
  };
  const name = share('utf-16be') > share('utf-16le') ? 'utf-16be' : 'utf-16le';
  return share(name) > 0.8 ? name : undefined;
}

/** A file that was cut short, or had a line added by another program, is still UTF-8. */
function isMostlyUtf8(bytes: Uint8Array): boolean {
  const first = bytes.findIndex((byte) => byte >= 0x80);
  const text = asBuffer(bytes).toString('utf8', first, first + 1_000_000);
  const broken = text.match(/\uFFFD/g)?.length ?? 0;
  return (text.match(/[^\p{ASCII}\uFFFD]/gu)?.length ?? 0) >= broken;
}

function declaredInXml(bytes: Uint8Array): string | undefined {
  const head = asBuffer(bytes).toString('latin1', 0, 100);
  const name = /^<\?xml [^>]*encoding=["']([a-z][\w-]+)/i.exec(head)?.[1]?.toLowerCase();
  return name && !/^(utf|ucs)/.test(name) && iconv.encodingExists(name) ? encodingNamed(name) : undefined;
}

/** The encoding that was chosen, or else the one that the bytes have. */
export function findEncoding(bytes: Uint8Array, chosen?: string): Encoding {
  const [marked, mark = []] = MARKS.find(([, mark]) => mark.every((byte, at) => bytes[at] === byte)) ?? [];
  if (chosen !== undefined) {
    let name = encodingNamed(chosen);
    if (name === 'utf-16' || name === 'utf-32')
      name += (marked ?? guessWide(bytes))?.endsWith('be') ? 'be' : 'le';
    return { name, mark: name === marked ? mark.length : 0, guessed: false };
  }
  if (marked) return { name: marked, mark: mark.length, guessed: false };
  const wide = guessWide(bytes);
  if (wide) return { name: wide, mark: 0, guessed: true };
  if (isUtf8(bytes) || isMostlyUtf8(bytes)) return { name: 'utf-8', mark: 0, guessed: false };
  const declared = declaredInXml(bytes);
  return { name: declared ?? guessCodePage(bytes), mark: 0, guessed: !declared };
}

/** Bytes that mean nothing in the encoding become U+FFFD. */
export function decode(bytes: Uint8Array, encoding: string): string {
  const text = iconv.decode(asBuffer(bytes), encoding);
  return isWide(encoding) && bytes.length % 2 === 1 ? `${text}\uFFFD` : text;
}

export function encode(text: string, encoding: string): Buffer {
  return iconv.encode(text, encoding);
}
