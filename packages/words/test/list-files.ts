import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { onTestFinished } from 'vitest';
import { readList } from '../src/index.ts';

export function read(content, options = {}) {
  return readList(Buffer.from(content), options);
}

/** Each entry as `phrase / alternative (note): clue [category]`, with the parts that it has. */
export function brief({ entries }) {
  return entries.map(
    ({ phrase, also = [], note, clue, category }) =>
      [phrase, ...also].join(' / ') +
      (note ? ` (${note})` : '') +
      (clue ? `: ${clue}` : '') +
      (category ? ` [${category}]` : ''),
  );
}

/** The path of a file that lasts for one test. Without content it does not exist yet. */
export function fileOf(name, content?) {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  if (content !== undefined) writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export function zipOf(parts) {
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])));
}

function cellXml(cell) {
  return cell.startsWith('<') ? cell : `<c t="inlineStr"><is><t>${cell}</t></is></c>`;
}

const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function relationsOf(...links) {
  const each = links.map(
    ([id, type, target]) => `<Relationship Id="${id}" Type="${RELATION}/${type}" Target="${target}"/>`,
  );
  return `<Relationships>${each.join('')}</Relationships>`;
}

/** A workbook of sheets by name. A cell is text, or XML if it starts with `<`. A name with `!` is hidden. */
export function workbookOf(sheets, parts = {}, main = 'workbook.xml') {
  const names = Object.keys(sheets);
  const sheetXml = (rows) =>
    `<worksheet><sheetData>${rows.map((row, at) => `<row r="${at + 1}">${row.map(cellXml).join('')}</row>`).join('')}</sheetData></worksheet>`;
  const listed = names.map(
    (name, at) =>
      `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"${name.includes('!') ? ' state="hidden"' : ''}/>`,
  );
  const shared = ['sharedStrings', 'styles'].filter((part) => parts[`xl/${part}.xml`]);
  return zipOf({
    '[Content_Types].xml': '<Types/>',
    '_rels/.rels': relationsOf(['main', 'officeDocument', `xl/${main}`]),
    [`xl/${main}`]: `<workbook><sheets>${listed.join('')}</sheets></workbook>`,
    [`xl/_rels/${main}.rels`]: relationsOf(
      ...names.map((_, at) => [`r${at}`, 'worksheet', `worksheets/${at}.xml`]),
      ...shared.map((part) => [part, part, `${part}.xml`]),
    ),
    ...Object.fromEntries(names.map((name, at) => [`xl/worksheets/${at}.xml`, sheetXml(sheets[name])])),
    ...parts,
  });
}

export const paragraph = (text, properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;

/** A Word document, in which the style `H` is a heading and the numbering 1 counts. */
export function documentOf(...body) {
  const part = (root, xml) =>
    `<w:${root} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">${xml}</w:${root}>`;
  return zipOf({
    'word/document.xml': part('document', `<w:body>${body.join('')}</w:body>`),
    'word/styles.xml': part(
      'styles',
      '<w:style w:type="paragraph" w:styleId="H"><w:name w:val="heading 1"/></w:style>',
    ),
    'word/numbering.xml': part(
      'numbering',
      '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>',
    ),
  });
}
