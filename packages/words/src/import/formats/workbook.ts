import { posix } from 'node:path';
import type { Kind } from '../kinds.ts';
import { refusal } from '../sentences.ts';
import { type Job, refuseKind } from '../source.ts';
import { walkXml } from './xml.ts';
import type { Zip } from './zip.ts';

type NumberStyle = 'date' | 'time' | 'percent' | 'plain';

/** What the sheets of a workbook share. */
export interface Workbook {
  sheets: { name: string; path: string; hidden: boolean }[];
  strings: string[];
  styles: NumberStyle[];
  /** Day 0 of its dates, in milliseconds. */
  epoch: number;
}

const OTHER_ZIPS: [RegExp, Kind][] = [
  [/^word\//, 'kind.docx'],
  [/^ppt\//, 'kind.pptx'],
  [/^xl\/workbook\.bin$/, 'kind.xlsb'],
  [/\.iwa$/, 'kind.apple'],
];
const MIME_TYPES: [RegExp, Kind][] = [
  [/opendocument\.spreadsheet/, 'kind.ods'],
  [/opendocument\.text/, 'kind.odt'],
  [/opendocument/, 'kind.open_document'],
  [/epub/, 'kind.epub'],
];

async function zipKind(zip: Zip): Promise<Kind> {
  const type = (await zip.read('mimetype')) ?? '';
  const kind =
    OTHER_ZIPS.find(([part]) => zip.names.some((name) => part.test(name))) ??
    MIME_TYPES.find(([pattern]) => pattern.test(type));
  return kind?.[1] ?? 'kind.zip';
}

/** Whether an element is a run of a string's text. `rPh` holds a pronunciation guide. */
export function isTextRun(path: readonly string[]): boolean {
  return path.at(-1) === 't' && path.at(-2) !== 'rPh';
}

/** Excel writes a character that XML forbids as `_x000D_`. */
export function unescapeCell(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}

function readStrings(xml: string, job: Job): string[] {
  const strings: string[] = [];
  let runs = '';
  const close = (path: readonly string[], text: string) => {
    if (isTextRun(path)) runs += text;
    if (path.length !== 2 || path[1] !== 'si') return;
    strings.push(unescapeCell(runs));
    runs = '';
  };
  walkXml(xml, { close }, job);
  return strings;
}

function styleOfCode(code: string): NumberStyle {
  const signs = code.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|\\./g, '');
  if (/[dy]|mmm/i.test(signs)) return 'date';
  if (/h|ss/i.test(signs)) return 'time';
  return signs.includes('%') ? 'percent' : 'plain';
}

function builtInStyle(id: number): NumberStyle {
  if ((id >= 14 && id <= 17) || id === 22) return 'date';
  if ((id >= 18 && id <= 21) || (id >= 45 && id <= 47)) return 'time';
  return id === 9 || id === 10 ? 'percent' : 'plain';
}

function readStyles(xml: string, job: Job): NumberStyle[] {
  const own = new Map<string | undefined, NumberStyle>();
  const styles: NumberStyle[] = [];
  walkXml(
    xml,
    {
      open([, list, item, inner], { numFmtId, formatCode }) {
        if (list === 'numFmts' && item) own.set(numFmtId, styleOfCode(formatCode ?? ''));
        if (list === 'cellXfs' && item && !inner)
          styles.push(own.get(numFmtId) ?? builtInStyle(Number(numFmtId)));
      },
    },
    job,
  );
  return styles;
}

const MOST_SHEETS = 200;

export async function readWorkbook(zip: Zip, job: Job): Promise<Workbook> {
  const [book, links] = [await zip.read('xl/workbook.xml'), await zip.read('xl/_rels/workbook.xml.rels')];
  if (!book || !links) throw refuseKind(job, await zipKind(zip));
  const paths = new Map<string | undefined, string>();
  walkXml(
    links,
    {
      open(_, { Id, Type = '', Target = '' }) {
        const path = posix.resolve('/xl', Target).slice(1);
        paths.set(Id, path).set(posix.basename(Type), path);
      },
    },
    job,
  );
  const strings = await zip.read(paths.get('sharedStrings') ?? 'xl/sharedStrings.xml');
  const styles = await zip.read(paths.get('styles') ?? 'xl/styles.xml');
  const workbook: Workbook = {
    sheets: [],
    strings: strings ? readStrings(strings, job) : [],
    styles: styles ? readStyles(styles, job) : [],
    epoch: Date.UTC(1899, 11, 30),
  };
  walkXml(
    book,
    {
      open(path, attributes) {
        if (/^(1|true)$/.test(attributes.date1904 ?? '')) workbook.epoch = Date.UTC(1904, 0, 1);
        if (path.at(-1) !== 'sheet') return;
        const link = Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1];
        const { name = '', state = 'visible' } = attributes;
        workbook.sheets.push({ name, path: paths.get(link) ?? '', hidden: state !== 'visible' });
      },
    },
    job,
  );
  if (workbook.sheets.length > MOST_SHEETS) throw refusal('too_large.sheets', job.subject, MOST_SHEETS);
  return workbook;
}
