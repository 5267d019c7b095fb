import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { addEntries, openForAdding, readListFile } from '../src/index.ts';
import { brief, documentOf, fileOf, paragraph, workbookOf } from './list-files.ts';

test('a new file gets an entry a line', async () => {
  const path = fileOf('new.txt');
  expect(await addEntries(path, ['  red  fox ', 'Well, well'])).toEqual([
    { ok: true, value: 'red fox' },
    { ok: true, value: 'Well, well' },
  ]);
  expect(readFileSync(path, 'utf8')).toBe('red fox\nWell, well\n');
});

test.each([
  ['utf-8', '\uFEFFbjørn\r\nmåke', '\r\nlærer\r\n'],
  ['windows-1252', 'bjørn\r\n', 'lærer\r\n'],
  ['windows-1252', 'bjørn\rmåke\r', 'lærer\r'],
  ['utf-16le', '\uFEFFbjørn\r\n', 'lærer\r\n'],
  ['utf-16be', 'bjørn\nmåke', '\nlærer\n'],
  ['utf-16le', '\uFEFF', 'lærer\n'],
])('a file in %s keeps its encoding and line ending', async (encoding, before, added) => {
  const path = fileOf('list.txt', iconv.encode(before, encoding));
  await addEntries(path, ['lærer']);
  expect(readFileSync(path)).toEqual(iconv.encode(before + added, encoding));
});

test('an entry that is turned down is told why, and the others go in', async () => {
  const path = fileOf('list.txt', Buffer.from('fox\ncafé\n', 'latin1'));
  const results = await addEntries(path, ['FOX', 'a_b', '42', 'лиса', 'owl', 'Owl']);
  expect(results.map(({ error }) => error?.code)).toEqual([
    'duplicate',
    'underscore',
    'no_letters',
    'not_in_encoding',
    undefined,
    'duplicate',
  ]);
  expect(readFileSync(path, 'latin1')).toBe('fox\ncafé\nowl\n');
});

test("a letter that the list's language lacks is named", async () => {
  const [result] = await addEntries(fileOf('list.txt', 'fox\nowl\n'), ['лиса']);
  expect(result.error.message).toContain('has no letter Л');
});

const LISTS = [
  ['new.txt', undefined],
  ['new.csv', undefined],
  ['lines.txt', 'fox\n'],
  ['numbered.txt', '1. fox\n2. owl'],
  ['counted.txt', '1 fox\n2 owl\n'],
  ['items.txt', 'fox, owl, elk, bee, ant'],
  ['pipes.txt', 'fox | Sly\nowl | Wise\n'],
  ['header.csv', 'Week 3;\r\nClue;Word\r\nSly;fox\r\n'],
  ['bare.csv', 'Bird,owl\nBird,jay\n'],
  ['counts.txt', 'the 90\nof 40\nand 7\n'],
  ['words.dic', '2\nfox/MS\nowl\n'],
  ['anki.txt', '#separator:tab\n#guid column:1\nx7\tfox\tSly\n'],
  ['table.md', '| Word | Clue |\n|---|---|\n| fox | Sly |\n'],
  ['column.csv', 'fox\nowl\n'],
];
const AWKWARD = [
  '#hashtag',
  '1. FC Köln',
  'a, b, c, d, e, f',
  'this | that',
  '"Hi", she said',
  '["x"]',
  '=SUM(A1)',
  '- dash',
  '\\o/',
  'sep=;',
  '%PDF-x',
  'one;two',
  '3 cats',
];

test.each(LISTS)(
  'whatever is added to %s reads back unchanged, after what was there',
  async (name, content) => {
    const property = fc.asyncProperty(
      fc.shuffledSubarray(AWKWARD, { minLength: 1 }),
      fc.nat(4),
      async (phrases, cut) => {
        const path = fileOf(name, content);
        const before = content ? brief(await readListFile(path)) : [];
        const results = [
          ...(await addEntries(path, phrases.slice(0, cut))),
          ...(await addEntries(path, phrases.slice(cut))),
        ];
        expect(results.filter(({ ok }) => !ok)).toEqual([]);
        expect(brief(await readListFile(path))).toEqual([...before, ...phrases]);
      },
    );
    await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 25) });
  },
);

test.each([
  ['list.json', '["fox"]'],
  ['list.txt', workbookOf({ Sheet1: [['fox']] })],
  ['list.docx', documentOf(paragraph('fox'))],
  ['list.kvtml', '<kvtml/>'],
  ['list.pdf', '%PDF-1.7'],
])('%s in a format that cannot be appended to is left alone', async (name, content) => {
  const path = fileOf(name, content);
  await expect(addEntries(path, ['owl'])).rejects.toThrow(name);
  expect(readFileSync(path)).toEqual(Buffer.from(content));
});

test('a place that cannot be written is refused before any entry is given', async () => {
  const path = fileOf('new.xlsx');
  await expect(addEntries(path, [])).rejects.toThrow('an Excel workbook');
  await expect(addEntries(dirname(path), [])).rejects.toThrow('it is a folder');
  await expect(addEntries(join(path, 'list.txt'), [])).rejects.toThrow('its folder does not exist');
  expect(existsSync(path)).toBe(false);
});

test('a list that is open for adding notices what another program wrote', async () => {
  const path = fileOf('list.txt', 'fox\n');
  const list = await openForAdding(path);
  await list.add(['owl']);
  appendFileSync(path, 'elk');
  expect((await list.add(['OWL', 'elk', 'bee'])).map(({ ok }) => ok)).toEqual([false, false, true]);
  expect(readFileSync(path, 'utf8')).toBe('fox\nowl\nelk\nbee\n');
});

test('the first entry of a new table is never taken for its header', async () => {
  const path = fileOf('new.csv');
  await addEntries(path, ['answer', 'fox']);
  expect(brief(await readListFile(path))).toEqual(['answer', 'fox']);
});
