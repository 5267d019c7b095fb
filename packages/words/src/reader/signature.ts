// The browser uses this too, so it does without Buffer.

/** How files that are not text begin, one character a byte. */
const SIGNATURES: [RegExp, string][] = [
  [/^\s*%PDF-/, 'a PDF'],
  [/^\{\\rtf/, 'a Rich Text (RTF) document'],
  [/^\x89PNG/, 'a PNG picture'],
  [/^\xff\xd8\xff/, 'a JPEG picture'],
  [/^GIF8[79]a/, 'a GIF picture'],
  [/^RIFF.{4}WEBP/s, 'a WebP picture'],
  [/^BM.{4}\0{4}/s, 'a BMP picture'],
  [/^(II\*\0|MM\0\*)/, 'a TIFF picture'],
  [/^\0.{3}ftyp(hei|mif|avi)/s, 'a HEIC or AVIF picture'],
  [/^(\0.{3}ftyp|RIFF.{4}(WAVE|AVI )|OggS\0|fLaC[\0\x80]|ID3[^ -\xff\s])/s, 'a sound or video file'],
  [/^PK[^ -\xff\s]{2}/, 'a zip archive or an Office document'],
  [/^(.\x8b[^ -\xff\s].\0|7z\xbc\xaf|Rar![^ -\xff\s]|\xfd7zXZ|BZh\d1AY)/s, 'a compressed archive'],
  [/^SQLite format 3\0/, 'a SQLite database'],
  [/^(\x7fELF|MZ.\0.\0\0\0)/s, 'a program'],
];

/** The old Office formats share one container, and differ in the names of what it holds. */
const OFFICE_STREAMS = [
  ['EncryptedPackage', 'an Office file with a password'],
  ['WordDocument', 'an old Word document (.doc)'],
  ['Workbook', 'an old Excel workbook (.xls)'],
  ['PowerPoint Document', 'an old PowerPoint presentation (.ppt)'],
] as const;

/** What a file is, if it is of a known kind that is not plain text. */
export function nameBinary(bytes: Uint8Array): string | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 32));
  if (head.startsWith('\xd0\xcf\x11\xe0')) {
    const names = new TextDecoder('utf-16le').decode(bytes);
    const stream = OFFICE_STREAMS.find(([name]) => names.includes(name));
    return stream?.[1] ?? 'an old Word or Excel file (.doc, .xls)';
  }
  return SIGNATURES.find(([signature]) => signature.test(head))?.[1];
}

/** A few stray control characters leave a text a text. */
export function looksBinary(text: string): boolean {
  const head = text.slice(0, 4096);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
  const controls = head.match(/[\0-\x06\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  return controls > 3 && controls > head.length / 20;
}

/** What a text is, if it is markup. */
export function nameMarkup(text: string): string | undefined {
  const head = text.slice(0, 2000).trimStart();
  if (!head.startsWith('<')) return undefined;
  if (/<svg[\s>]/.test(head)) return 'an SVG picture';
  if (/<(!doctype html|html|head|body|table|meta)[\s>]/i.test(head)) return 'a web page (HTML)';
  return head.startsWith('<?xml') ? 'an XML file other than KVTML' : undefined;
}
