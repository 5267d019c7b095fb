// What a file is when it is no list. The browser uses this too, so it does without Buffer.

/** Each kind's name, as it goes after "is", and how its files begin, one character a byte. */
const BINARY = {
  'kind.pdf': ['a PDF', /^\s*%PDF-/],
  'kind.rtf': ['a Rich Text (RTF) document', /^\{\\rtf/],
  'kind.png': ['a PNG picture', /^\x89PNG/],
  'kind.jpeg': ['a JPEG picture', /^\xff\xd8\xff/],
  'kind.gif': ['a GIF picture', /^GIF8[79]a/],
  'kind.webp': ['a WebP picture', /^RIFF.{4}WEBP/s],
  'kind.bmp': ['a BMP picture', /^BM.{4}\0{4}/s],
  'kind.tiff': ['a TIFF picture', /^(II\*\0|MM\0\*)/],
  'kind.heic': ['a HEIC or AVIF picture', /^\0.{3}ftyp(hei|mif|avi)/s],
  'kind.media': [
    'a sound or video file',
    /^(\0.{3}ftyp|RIFF.{4}(WAVE|AVI )|OggS\0|fLaC[\0\x80]|ID3[^ -\xff\s])/s,
  ],
  'kind.zipped': ['a zip archive or an Office document', /^PK[^ -\xff\s]{2}/],
  'kind.compressed': [
    'a compressed archive',
    /^(.\x8b[^ -\xff\s].\0|7z\xbc\xaf|Rar![^ -\xff\s]|\xfd7zXZ|BZh\d1AY)/s,
  ],
  'kind.sqlite': ['a SQLite database', /^SQLite format 3\0/],
  'kind.program': ['a program', /^(\x7fELF|MZ.\0.\0\0\0)/s],
  'kind.old_office': ['an old Word or Excel file (.doc, .xls)', /^\xd0\xcf.\xe0/],
} as const;

/** These share a container, and differ in the names of what it holds. */
const OLD_OFFICE = {
  'kind.encrypted': ['an Office file with a password', /EncryptedPackage/],
  'kind.doc': ['an old Word document (.doc)', /WordDocument/],
  'kind.xls': ['an old Excel workbook (.xls) that is damaged or from before 1997', /Workbook/],
  'kind.ppt': ['an old PowerPoint presentation (.ppt)', /PowerPoint Document/],
} as const;

/** By the names of an archive's parts, one to a line, and the type that it states. */
export const ZIPPED = {
  'kind.docx': ['a Word document (.docx)', /^word\//m],
  'kind.pptx': ['a PowerPoint presentation (.pptx)', /^ppt\//m],
  'kind.xlsb': ['a binary Excel workbook (.xlsb)', /^xl\/workbook\.bin$/m],
  'kind.apple': ['an Apple Numbers, Pages or Keynote file', /\.iwa$/m],
  'kind.ods': ['an OpenDocument spreadsheet (.ods)', /opendocument\.spreadsheet/],
  'kind.odt': ['an OpenDocument text (.odt)', /opendocument\.text/],
  'kind.open_document': ['an OpenDocument file', /opendocument/],
  'kind.epub': ['an e-book (EPUB)', /application\/epub/],
  'kind.zip': ['a zip archive', /^(?!.*\n(xl\/|_rels\/\.rels))/s],
} as const;

export const MARKUP = {
  'kind.svg': ['an SVG picture', /<svg[\s>]/],
  'kind.html': ['a web page (HTML)', /<(!doctype html|html|head|body|table|meta)[\s>]/i],
  'kind.xml': ['an XML file other than KVTML', /^<\?xml/],
} as const;

const SIGNED = { ...BINARY, ...OLD_OFFICE, ...ZIPPED, ...MARKUP };
export type Kind = keyof typeof SIGNED | 'kind.binary' | 'kind.yaml';
export const KINDS = {
  'kind.binary': 'binary data',
  'kind.yaml': 'a YAML file',
  ...Object.fromEntries(Object.entries(SIGNED).map(([kind, [name]]) => [kind, name])),
} as Record<Kind, string>;

export const kindAmong = <Key extends Kind>(kinds: Record<Key, readonly [string, RegExp]>, text: string) =>
  (Object.keys(kinds) as Key[]).find((kind) => kinds[kind][1].test(text));

/** What a file is, if it is of a known kind that is not plain text. */
export function binaryKind(bytes: Uint8Array): Kind | undefined {
  const kind = kindAmong(BINARY, String.fromCharCode(...bytes.subarray(0, 32)));
  if (kind !== 'kind.old_office') return kind;
  return kindAmong(OLD_OFFICE, new TextDecoder('utf-16le').decode(bytes)) ?? kind;
}

/** A few stray control characters leave a text a text. */
export function looksBinary(text: string): boolean {
  const head = text.slice(0, 4096);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
  const controls = head.match(/[\0-\x06\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  return controls > 3 && controls > head.length / 20;
}
