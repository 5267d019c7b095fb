import { alphabetOf, Refusal, readPhrase, sentenceOf, word } from '@hangman/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FORMATS, writeCsv } from '../src/index.ts';
import { READER_SENTENCES } from '../src/text.ts';
import { read, workbookOf } from './list-files.ts';

const numRuns = Number(process.env.RUNS ?? 300);
const soupOf = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' }).map((all) => all.join(''));
const text = soupOf(
  ...'\n\n\n\r\t,,;|""\'#\\ =-1é\0я_\u0301\uffff',
  'fox',
  'owl',
  'word',
  'clue',
  '1. ',
  '2. ',
  '• ',
  'sep=',
  '---',
  '😀',
);
const key = fc.constantFrom('word', 'words', 'clue', 'name', 'language', '__proto__', 'Birds', '1', '');
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(text, fc.constantFrom('fox', 7, null)),
    fc.array(tie('json'), { maxLength: 4 }),
    fc.dictionary(key, tie('json'), { maxKeys: 4 }),
  ),
}));
const { element } = fc.letrec((tie) => ({
  element: fc.oneof(
    { maxDepth: 5 },
    fc.constantFrom('fox', '&amp;', '<e><o>owl</o></e>', '<entry id="0"/>', ''),
    fc
      .tuple(
        fc.constantFrom(...'entries entry translation text lessons container name e o'.split(' ')),
        fc.array(tie('element'), { maxLength: 3 }),
      )
      .map(([name, children]) => `<${name}>${children.join('')}</${name}>`),
  ),
}));
const cell = fc.oneof(
  fc.constantFrom('fox', 'word', 'clue', '', '1', '# a'),
  fc
    .tuple(
      fc.constantFrom('A1', 'C1', 'XFD9', '?'),
      fc.constantFrom(...'sbend', 'str'),
      fc.constantFrom('', '-1', '1e999', 'owl', '0'),
    )
    .map(([at, type, value]) => `<c r="${at}" t="${type}" s="${value}"><v>${value}</v></c>`),
);
const sheet = fc.array(fc.array(cell, { maxLength: 4 }), { maxLength: 5 });

const WORDS = [
  'fox',
  'owl',
  'polar bear',
  'crème brûlée',
  "don't",
  'well-known',
  'Oslo',
  'R2-D2',
  'elk',
  'jay',
];
const phrases = fc.shuffledSubarray(WORDS, { minLength: 5 });
const WRITERS = {
  lines: (list) => list.join('\r\n'),
  items: (list) => list.join(', '),
  table: (list) => `Word;Clue\n${list.map((phrase, at) => `${phrase};Clue number ${at}\n`).join('')}`,
  json: (list) => JSON.stringify(list.map((word) => ({ word }))),
  kvtml: (list) => `<kvtml>${list.map((phrase) => `<e><o>${phrase}</o></e>`).join('')}</kvtml>`,
  xlsx: (list) => workbookOf({ A: [['Word'], ...list.map((phrase) => [phrase])] }),
};

test.each(Object.entries(WRITERS))('any sound list saved as %s is read whole', async (format, write) => {
  const property = fc.asyncProperty(phrases, async (list) => {
    const reading = await read(write(list));
    expect(reading).toMatchObject({ format, entries: list.map((phrase) => ({ phrase })), skipped: [] });
  });
  await fc.assert(property, { numRuns: numRuns / 10 });
});

const FILES = {
  'sound list': fc
    .tuple(fc.constantFrom(...Object.values(WRITERS)), phrases)
    .map(([write, list]) => write(list)),
  bytes: fc.uint8Array({ maxLength: 200, size: 'max' }),
  text,
  JSON: json.map((value) => JSON.stringify(value)),
  KVTML: fc.array(element).map((children) => `<kvtml>${children.join('')}</kvtml>`),
  xlsx: fc.tuple(sheet, sheet).map(([A, B]) => workbookOf({ A, B })),
};
const sometimes = (...values) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 4 }, fc.constantFrom(...values));
const options = fc.record({
  name: fc.constantFrom(undefined, 'a.csv', 'a.txt', 'a.tsv'),
  format: sometimes(...FORMATS),
  encoding: sometimes('utf-16', 'koi8-r'),
  separator: sometimes(';', ' ', 'tab', ' - '),
  columns: sometimes('clue,phrase', 'phrase,phrase', '2'),
  firstLine: sometimes(1, 3),
});

test.each(Object.keys(FILES))(
  'any %s, whole or damaged, gives playable entries or a refusal',
  async (kind) => {
    const damage = sometimes(...Array.from({ length: 97 }, (_, at) => at / 97));
    const outcomes = { read: 0, refused: 0 };
    const property = fc.asyncProperty(FILES[kind], damage, options, async (content, place, chosen) => {
      const bytes = Buffer.from(content);
      if (place !== undefined) bytes[Math.floor(place * bytes.length)] ^= 0x55;
      const reading = await read(bytes, chosen).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        expect(error.message).toBe(word(READER_SENTENCES, sentenceOf(error)));
      });
      outcomes[reading ? 'read' : 'refused']++;
      if (!reading) return;
      expect(reading.entries).not.toEqual([]);
      expect(JSON.parse(JSON.stringify(reading))).toStrictEqual(reading);
      for (const { phrase } of reading.entries) {
        expect(readPhrase(phrase, alphabetOf(reading.language))).toEqual({ ok: true, value: phrase });
      }
    });
    await fc.assert(property, { numRuns });
    // Either half of the rule is tested only if some files end that way.
    expect(outcomes.read).toBeGreaterThan(numRuns / 50);
    expect(outcomes.refused).toBeGreaterThan(numRuns / 50);
  },
);

const awkward = soupOf(...'=+-@\'"#,;|\\ é', 'a', 'word', '1. ', '2. ', '• ', 'sep=').map((soup) =>
  `${soup.slice(0, 12)}x`.replace(/ +/g, ' ').trim(),
);
const entries = fc.uniqueArray(
  fc.record({ phrase: awkward, clue: awkward, category: awkward }, { requiredKeys: ['phrase'] }),
  {
    minLength: 1,
    selector: ({ phrase }) => phrase,
  },
);

test('a download reads back to the same entries, under any name', async () => {
  const property = fc.asyncProperty(entries, fc.constantFrom('a.csv', undefined), async (list, name) => {
    expect(await read(writeCsv(list, 'sv'), { name })).toMatchObject({
      entries: list,
      language: 'sv',
      skipped: [],
    });
  });
  await fc.assert(property, { numRuns });
});

test('a download keeps alternatives and notes, and a phrase that was saved whole', async () => {
  for (const list of [
    [{ phrase: 'sofa', also: ['couch', 'settee'], note: '-s', clue: 'A seat' }],
    [{ phrase: 'lorry / truck' }],
  ])
    expect((await read(writeCsv(list), { name: 'a.csv' })).entries).toEqual(list);
});

test('no cell of a download starts a formula', () => {
  expect(writeCsv([{ phrase: '=SUM(A1)', clue: '+a;=b', category: '@c' }, { phrase: '-ing' }])).toBe(
    `\uFEFFPhrase,Clue,Category\r\n'=SUM(A1),"'+a;=b",'@c\r\n'-ing,,\r\n`,
  );
});
