// The browser uses this too, so it does without Buffer.
import { KINDS, type Kind } from '../wording/kinds.ts';

/** How files that are not text begin, one character a byte. */
const SIGNATURES: [RegExp, Kind][] = [
  [/^\s*%PDF-/, 'kind.pdf'],
  [/^\{\\rtf/, 'kind.rtf'],
  [/^\x89PNG/, 'kind.png'],
  [/^\xff\xd8\xff/, 'kind.jpeg'],
  [/^GIF8[79]a/, 'kind.gif'],
  [/^RIFF.{4}WEBP/s, 'kind.webp'],
  [/^BM.{4}\0{4}/s, 'kind.bmp'],
  [/^(II\*\0|MM\0\*)/, 'kind.tiff'],
  [/^\0.{3}ftyp(hei|mif|avi)/s, 'kind.heic'],
  [/^(\0.{3}ftyp|RIFF.{4}(WAVE|AVI )|OggS\0|fLaC[\0\x80]|ID3[^ -\xff\s])/s, 'kind.media'],
  [/^PK[^ -\xff\s]{2}/, 'kind.zipped'],
  [/^(.\x8b[^ -\xff\s].\0|7z\xbc\xaf|Rar![^ -\xff\s]|\xfd7zXZ|BZh\d1AY)/s, 'kind.compressed'],
  [/^SQLite format 3\0/, 'kind.sqlite'],
  [/^(\x7fELF|MZ.\0.\0\0\0)/s, 'kind.program'],
];

/** The old Office formats share one container, and differ in the names of what it holds. */
const OFFICE_STREAMS = [
  ['EncryptedPackage', 'kind.encrypted'],
  ['WordDocument', 'kind.doc'],
  ['Workbook', 'kind.xls'],
  ['PowerPoint Document', 'kind.ppt'],
] as const;

/** What a file is, if it is of a known kind that is not plain text. */
export function binaryKind(bytes: Uint8Array): Kind | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 32));
  if (head.startsWith('\xd0\xcf\x11\xe0')) {
    const names = new TextDecoder('utf-16le').decode(bytes);
    const stream = OFFICE_STREAMS.find(([name]) => names.includes(name));
    return stream?.[1] ?? 'kind.old_office';
  }
  return SIGNATURES.find(([signature]) => signature.test(head))?.[1];
}

/** The same, in English. */
export function nameBinary(bytes: Uint8Array): string | undefined {
  const kind = binaryKind(bytes);
  return kind && KINDS[kind];
}

/** A few stray control characters leave a text a text. */
export function looksBinary(text: string): boolean {
  const head = text.slice(0, 4096);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
  const controls = head.match(/[\0-\x06\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  return controls > 3 && controls > head.length / 20;
}

/** What a text is, if it is markup. */
export function markupKind(text: string): Kind | undefined {
  const head = text.slice(0, 2000).trimStart();
  if (!head.startsWith('<')) return undefined;
  if (/<svg[\s>]/.test(head)) return 'kind.svg';
  if (/<(!doctype html|html|head|body|table|meta)[\s>]/i.test(head)) return 'kind.html';
  return head.startsWith('<?xml') ? 'kind.xml' : undefined;
}
