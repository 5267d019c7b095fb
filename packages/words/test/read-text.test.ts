import { expect, test } from 'vitest';
import { brief, read } from './list-files.ts';

test.each([
  ['any line ending ends an entry', 'fox\rowl\r\nelk\nbee\u2028ant', ['fox', 'owl', 'elk', 'bee', 'ant']],
  [
    'blank lines, comments and spare spaces go',
    '\uFEFF# Autumn\n\n  red \u00a0 fox \t\n  # soon\nowl\x1a',
    ['red fox', 'owl'],
  ],
  ['a decomposed accent is composed', 'pure\u0301e', ['purée']],
  [
    'a comma stays in its phrase',
    'Lights, camera, action!\nWell, well',
    ['Lights, camera, action!', 'Well, well'],
  ],
  ['four items on a line are one phrase', 'Eeny, meeny, miny, moe', ['Eeny, meeny, miny, moe']],
  [
    'five items on a line are a list',
    'fox, barn owl,elk, bee, ant,\n',
    ['fox', 'barn owl', 'elk', 'bee', 'ant'],
  ],
  [
    'semicolons part items that have commas',
    'Well, well; owl; elk; bee; ant',
    ['Well, well', 'owl', 'elk', 'bee', 'ant'],
  ],
  [
    'a quoted item keeps its comma',
    '"Well, well", owl, elk, bee, ant',
    ['Well, well', 'owl', 'elk', 'bee', 'ant'],
  ],
  [
    'items may be words that head columns',
    'cat, word, list, name, answer',
    ['cat', 'word', 'list', 'name', 'answer'],
  ],
  [
    'a row pasted from a spreadsheet is a list',
    'fox\towl\telk\tbee\tant',
    ['fox', 'owl', 'elk', 'bee', 'ant'],
  ],
  [
    'list numbers go',
    '1. fox\n2) owl\n(3) elk\n4.bee\n5 - 101 Dalmatians\n6.',
    ['fox', 'owl', 'elk', 'bee', '101 Dalmatians'],
  ],
  ['numbers that start again go', '1. fox\n2. owl\n1. elk\n2. bee\nant', ['fox', 'owl', 'elk', 'bee', 'ant']],
  ['the numbers of a numbered copy go', '1 fox\n2 \n3 12 Angry Men', ['fox', '12 Angry Men']],
  ['list letters go', 'a) fox\nb) owl', ['fox', 'owl']],
  ['capital list letters go', 'A. fox\nB. owl', ['fox', 'owl']],
  ['Roman numerals go', 'III. fox\nIV. owl\nV. elk', ['fox', 'owl', 'elk']],
  ['small Roman numerals go', '(i) fox\n(ii) owl\niii) elk\nill.', ['fox', 'owl', 'elk', 'ill.']],
  ['an initial that is a Roman numeral stays', 'I. M. Pei\nV. S. Naipaul', ['I. M. Pei', 'V. S. Naipaul']],
  [
    "a worksheet's columns are read in the order of their numbers",
    '1. fox    4. barn owl\n2. elk\t5. ant\n3. bee\ncod',
    ['fox', 'elk', 'bee', 'barn owl', 'ant', 'cod'],
  ],
  ['numbered entries may share one line', '1) fox, 2) owl, 3) elk, 4) bee', ['fox', 'owl', 'elk', 'bee']],
  [
    'a number inside a numbered entry stays',
    '1. fox\n2. Act 2. Scene one\n3. elk\n4. bee',
    ['fox', 'Act 2. Scene one', 'elk', 'bee'],
  ],
  ['initials stay', 'A. A. Milne\nB. B. King', ['A. A. Milne', 'B. B. King']],
  [
    'a number that counts nothing stays',
    '1. FC Köln\nHamburger SV\n1860 München',
    ['1. FC Köln', 'Hamburger SV', '1860 München'],
  ],
  [
    'titles with numbers stay whole',
    '12 Angry Men\n13 Going on 30\n2001: A Space Odyssey',
    ['12 Angry Men', '13 Going on 30', '2001: A Space Odyssey'],
  ],
  ['a lone title with a year stays whole', '2001: A Space Odyssey', ['2001: A Space Odyssey']],
  [
    'bullets go',
    '• fox\n- owl\n* elk\n\uf0b7\tbee\no\tant\n- [ ] cod\n-ing',
    ['fox', 'owl', 'elk', 'bee', 'ant', 'cod', '-ing'],
  ],
  ["Word's numbers and tabs make no column", '1.\tfox\n2.\towl', ['fox', 'owl']],
  ["Word's bullets and tabs make no category", 'o\tfox\no\towl', ['fox', 'owl']],
  ['a tab on every line makes columns', 'fox\tSly\nowl\t', ['fox: Sly', 'owl']],
  [
    'a pipe on every line makes columns',
    'fox | Sly | Wood\nowl | "Wise | Barn',
    ['fox: Sly [Wood]', 'owl: "Wise [Barn]'],
  ],
  ['a pipe on one line makes none', 'this | that\nowl', ['this | that', 'owl']],
  ['an indenting tab makes none', '\tfox\n\towl', ['fox', 'owl']],
  ['a header makes pasted CSV a table', 'word,clue\nfox,"Red, sly"', ['fox: Red, sly']],
  ['a Markdown table is a table', '| Word | Clue |\n|---|:--:|\n| fox | Sly |', ['fox: Sly']],
  ['the fence around a pasted block goes', '```text\nfox\n```', ['fox']],
  ['the word "word" is an entry', 'word\nfox', ['word', 'fox']],
  ['brackets alone make no JSON or XML', '[sic] transit\n<3 you', ['[sic] transit', '<3 you']],
  [
    'a backslash keeps a line as it stands',
    '\\#hashtag\n\\1. one\n\\2. two',
    ['#hashtag', '1. one', '2. two'],
  ],
  ['accents tell entries apart', 'papa\npapá\nPAPÁ', ['papa', 'papá']],
])('%s', async (_, text, entries) => {
  expect(brief(await read(text))).toEqual(entries);
});

test.each([20, 3000])('%i words with only spaces between them are a list', async (count) => {
  const words = Array.from(
    { length: count },
    (_, n) => `sample${[...String(n)].map((digit) => 'abcdefghij'[digit]).join('')}`,
  );
  expect(brief(await read(words.join(' ')))).toEqual(words);
});

test('a skipped entry has its line and reason, and blanks and comments have none', async () => {
  const { skipped } = await read(
    `# a\nfox\n\nFOX\nred_fox\n42\nлиса\nbe\x1bll\n${'a'.repeat(121)}\ncafÃ©\nowl`,
  );
  expect(skipped.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
    '4 It is a duplicate of line 2.',
    '5 A phrase may not contain an underscore (_).',
    '6 A phrase needs at least one letter.',
    '7 The English alphabet has no letter Л; Russian has it.',
    '8 A phrase may not contain control characters.',
    '9 A phrase can have at most 120 characters.',
    '10 A letter of the phrase is garbled, as by a wrong encoding.',
  ]);
});

test.each([
  ['#hashtag\nfox', 'Line 1: A # at the start was taken to mark a comment'],
  ['1. fox\n2. owl', 'Lines 1 and 2: A list number or bullet was taken off'],
])('what was done to %j is stated', async (text, note) => {
  expect((await read(text)).notes.join(' ')).toContain(note);
});

test.each([
  ['1. fox\n2. owl', { markers: false }, ['1. fox', '2. owl']],
  ['7 fox\nowl', { markers: true }, ['fox', 'owl']],
  ['sofa / couch\nrun (v)', { alternatives: false, format: 'lines' }, ['sofa / couch', 'run (v)']],
  ['#hashtag', { comments: false }, ['#hashtag']],
  ['Week 3\nfox', { firstLine: 2 }, ['fox']],
  ['a, b, c, d, e', { format: 'lines' }, ['a, b, c, d, e']],
  ['fox, owl\nelk', { format: 'items' }, ['fox', 'owl', 'elk']],
  ['fox owl\nelk', { format: 'words' }, ['fox', 'owl', 'elk']],
  ['fox - "Red - and sly"\n"owl" - ', { separator: ' - ' }, ['fox: Red - and sly', 'owl']],
  ['yo-yo - A toy', { separator: ' - ' }, ['yo-yo: A toy']],
  ['sly,fox\nwise,owl', { columns: 'clue,phrase' }, ['fox: sly', 'owl: wise']],
])('the guess about %j yields to %j', async (text, options, entries) => {
  const reading = await read(text, options);
  expect([brief(reading), reading.entries.filter(({ also, note }) => also || note)]).toEqual([entries, []]);
});

test('notes and reasons quote no entry, so a host need not look', async () => {
  const { notes, skipped } = await read('walrus,A walrus\nwalrus,Tusks\nwal_rus,Odd', { name: 'a.csv' });
  expect(skipped).toHaveLength(2);
  expect(JSON.stringify([notes, skipped])).not.toMatch(/wal_?rus/);
});

test.each(['-ing\n-ed', '*fox\n*owl', 'fox,\nowl,\nelk', "'fox'\n'owl'"])(
  'punctuation on most lines stays, and is pointed out: %j',
  async (text) => {
    const { entries, notes } = await read(text);
    expect(entries.map(({ phrase }) => phrase)).toEqual(text.split('\n'));
    expect(notes.join()).toContain('start or end with punctuation');
  },
);
