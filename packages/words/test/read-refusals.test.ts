import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { MOST_UPLOAD_BYTES, readListFile } from '../src/index.ts';
import { brief, fileOf, read, zipOf } from './list-files.ts';

const latin1 = (text) => Buffer.from(text, 'latin1');
const oldOffice = (stream) =>
  Buffer.concat([latin1('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'), Buffer.from(stream, 'utf16le')]);

test.each([
  ['a PDF', '%PDF-1.7\nfox'],
  ['Rich Text', '{\\rtf1\\ansi fox}'],
  ['a PNG picture', latin1('\x89PNG\r\n\x1a\n')],
  ['a JPEG picture', latin1('\xff\xd8\xff\xe0')],
  ['an SVG picture', '<?xml version="1.0"?><svg xmlns="x"/>'],
  ['a web page', '<!DOCTYPE html>\n<p>fox'],
  ['XML file other than KVTML', '<?xml version="1.0"?><words/>'],
  ['an old Word document', oldOffice('WordDocument')],
  ['an old Excel workbook', oldOffice('Workbook')],
  ['with a password', oldOffice('EncryptedPackage')],
  ['damaged', zipOf({ 'word/document.xml': '' })],
  ['Notes in Plain Text', zipOf({ 'collection.anki21': '', media: '{}' })],
  ['(.odt)', zipOf({ mimetype: 'application/vnd.oasis.opendocument.text' })],
  ['damaged', zipOf({ mimetype: 'application/vnd.oasis.opendocument.spreadsheet' })],
  ['a zip archive', zipOf({ 'words.txt': 'fox' })],
  ['a compressed archive', latin1('\x1f\x8b\x08\0\0\0\0\0')],
  ['binary data', Buffer.alloc(100)],
  ['is empty', '\uFEFF \r\n'],
  ['only headings or comments', '# soon'],
  ['nothing playable. Line 1 was skipped, like 1 more: A phrase needs', '1984\n2001'],
  ['not valid JSON: comma expected on line 2', '["fox"\n"owl"]'],
  ['broken XML on line 2', '<kvtml>\n<e></kvtml>'],
  ['levels deep', '['.repeat(100_000)],
  ['levels deep', `<kvtml>${'<e>'.repeat(100_000)}`],
  ['larger than the 5 MB', Buffer.alloc(MOST_UPLOAD_BYTES + 1, 'a')],
  ['more than 1,000,000 lines', 'a\n'.repeat(1_000_001)],
])('a refusal names the file and says "%s"', async (cause, content) => {
  const refusal = await read(content, { name: 'mine.txt' }).catch((error) => error);
  expect(refusal.message).toMatch(/^mine\.txt /);
  expect(refusal.message).toContain(cause);
});

test.each(['BMW', 'PK Subban', 'MZ', 'ID3 tag', 'RIFF raff'])('a list may start with %s', async (phrase) => {
  expect(brief(await read(`${phrase}\nfox\n`))).toEqual([phrase, 'fox']);
});

test('a file that cannot be read gets one sentence', async () => {
  const path = fileOf('gone.txt');
  await expect(readListFile(path)).rejects.toThrow(`Cannot read ${path}: there is no such file.`);
  await expect(readListFile(dirname(path))).rejects.toThrow('it is a folder, not a file.');
  await expect(readListFile(fileOf('big.txt', Buffer.alloc(51 * 2 ** 20)))).rejects.toThrow(
    'larger than the 50 MB',
  );
});
