import { LANGUAGES } from '@hangman/engine';
import { expect, test } from 'vitest';
import { readList, writeXlsx } from '../src/index.ts';
import { writeWorkbook } from '../src/workbook.ts';
import { rowsIn } from './workbook-rows.ts';

const bytesOf = async (blob) => new Uint8Array(await (await blob).arrayBuffer());
const readBack = async (entries, language) =>
  readList(await bytesOf(writeXlsx(entries, language)), { name: 'list.xlsx' });

const AWKWARD = [
  { phrase: '=sum', clue: '=1+1', category: '007' },
  { phrase: "'=sum", clue: "'-5", category: '1/2' },
  { phrase: 'true', clue: 'Jan 2', category: '#N/A' },
  { phrase: '1. FC Köln', clue: '- a club; "big", <old> & red' },
  { phrase: '- dash', clue: '_x0041_' },
  { phrase: '# one', clue: '# two' },
  { phrase: 'Farbe', also: ['Ton'], note: '@home' },
];

test.each([0, 70_000])(
  'a list with %i more entries reads back whole, with no question',
  async (more) => {
    const letters = (number) => [...String(number)].map((digit) => 'abcdefghij'[digit]).join('');
    const entries = [
      ...AWKWARD,
      ...Array.from({ length: more }, (_, at) => ({ phrase: `wort${letters(at)}` })),
    ];
    const { entries: read, doubts, skipped } = await readBack(entries, 'de');
    expect([read, doubts, skipped]).toEqual([entries, [], []]);
  },
  60_000,
);

test('a list keeps its language', async () => {
  for (const { code, letters } of LANGUAGES) {
    const phrase = [...letters].slice(0, 4).join('');
    expect((await readBack([{ phrase }], code)).language).toBe(code);
  }
});

test('text stays text with nothing in front, and numbers stay numbers', async () => {
  const rows = [
    ['Name', 'Misses'],
    ['=1+1', 0],
    ['007', null],
    ['true', 12],
  ];
  expect(await rowsIn(await bytesOf(writeWorkbook(rows)))).toEqual(rows);
});
