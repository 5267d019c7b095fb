import { expect, test } from 'vitest';
import { examineList, readListFile } from '../src/index.ts';
import { brief, fileOf, read, workbookOf } from './list-files.ts';

const FOX_AND_OWL = ['fox: Sly', 'owl: Wise'];

const PAIRS = [
  ['dash', 'fox – Sly\nowl - Wise', FOX_AND_OWL],
  ['dash', 'fox—Sly\nowl- Wise', FOX_AND_OWL],
  ['dash', '- fox -- Sly\n- owl − Wise', FOX_AND_OWL],
  [
    'dash',
    '1. yo-yo – A toy – on a string\n2. -ing – An ending',
    ['yo-yo: A toy – on a string', '-ing: An ending'],
  ],
  ['dash', 'Unit 2\nfox – Sly\nice-cream\nowl – Wise', ['fox: Sly', 'ice-cream', 'owl: Wise']],
  ['dash', 'fox – Sly\nelk\nbee\nowl – Wise\nant', ['fox: Sly', 'elk', 'bee', 'owl: Wise', 'ant']],
  ['tab', 'fox\tSly\nelk\nbee\nant', ['fox: Sly', 'elk', 'bee', 'ant']],
  ['colon', 'fox: Sly\nnoon: At 12:00\nowl:Wise', ['fox: Sly', 'noon: At 12:00', 'owl: Wise']],
  ['colon', 'noon: At 12:00\ntea: At 16:30\nowl: Wise', ['noon: At 12:00', 'tea: At 16:30', 'owl: Wise']],
  ['colon', 'Week 2: Woods\nfox: Sly\nowl: Wise\nelk:', [...FOX_AND_OWL, 'elk']],
  [
    'colon',
    'fox: Very sly\nelk\nbee\nowl: Very wise\nant',
    ['fox: Very sly', 'elk', 'bee', 'owl: Very wise', 'ant'],
  ],
  ['colon', '- **elk**: Big\n- **fox**: Sly\n- **owl**: Wise', ['elk: Big', ...FOX_AND_OWL]],
  ['semicolon', 'fox; Sly\nelk\nowl; Wise\nbee; Busy', ['fox: Sly', 'elk', 'owl: Wise', 'bee: Busy']],
  ['equals', 'fox = Sly\nelk\nbee\nant', ['fox: Sly', 'elk', 'bee', 'ant']],
  ['equals', 'fox = Sly\nowl=Wise', FOX_AND_OWL],
  ['tab', 'Woodland words\n\nfox\tSly\nowl\tWise\nelk', [...FOX_AND_OWL, 'elk']],
  ['bracket', 'fox (Sly)\nowl [Wise]', FOX_AND_OWL],
  ['bracket', 'a) fox) Sly\nb) owl) Wise', FOX_AND_OWL],
  ['gap', 'fox    Sly\nowl  Wise', FOX_AND_OWL],
  [
    'comma',
    'fox, a sly one\nelk\nbee\nowl, a wise one\nant',
    ['fox: a sly one', 'elk', 'bee', 'owl: a wise one', 'ant'],
  ],
  ["'-'", 'fox-Sly\nowl-Wise', FOX_AND_OWL],
  ["'/'", 'Peru / Lima\nMali / Bamako\nFiji / Suva', ['Peru: Lima', 'Mali: Bamako', 'Fiji: Suva']],
  ['mixed', 'elk - Big\nfox: Sly\nowl = Wise', ['elk: Big', ...FOX_AND_OWL]],
  ['comma', 'fox,Sly\nowl,Wise', FOX_AND_OWL],
  ["'=>'", 'elk => Big\nfox => Sly\nowl => Wise', ['elk: Big', ...FOX_AND_OWL]],
  ['dash', '1.\tfox – Sly\n2.\towl – Wise', FOX_AND_OWL],
  ['colon', '•\tfox: Sly\n•\towl: Wise', FOX_AND_OWL],
  ["'：'", 'fox：Sly\nowl：Wise', FOX_AND_OWL],
  ['dash', 'Topic – Animals\nWord – Clue\nfox – Sly\nowl – Wise', FOX_AND_OWL],
  ['dash', 'Topic – Word\nWood – fox\nAir – owl', ['fox [Wood]', 'owl [Air]']],
  ["'##'", 'elk##Big\nfox##Sly\nowl##Wise', ['elk: Big', ...FOX_AND_OWL]],
];

test.each(PAIRS)('a %s leaves the lines of %j whole, with a doubt', async (flag, text, entries) => {
  const cautious = await read(text);
  expect(cautious.entries.filter(({ clue }) => clue)).toEqual([]);
  expect(cautious.doubts[0]).toEqual({
    about: 'separator',
    message: expect.stringContaining(`--separator ${flag}`),
  });
  expect(brief(await read(text, { likely: true }))).toEqual(entries);
});

const DOUBTFUL = [
  ['lines', 'Week 3 spelling\nfox\nowl', ['fox', 'owl']],
  ['lines', 'Woodland\n\nfox\nowl\nelk', ['fox', 'owl', 'elk']],
  ['lines', 'Tricky ones\nfox – Sly\nelk\nowl – Wise', ['fox: Sly', 'elk', 'owl: Wise']],
  ['lines', 'Topic: Animals\nfox – Sly\nowl – Wise', FOX_AND_OWL],
  ['lines', 'Theme: Woods\nFox: Sly\nOwl: Wise', ['Fox: Sly', 'Owl: Wise']],
  ['lines', 'Birds:\nowl\nFish:\ncod', ['owl [Birds]', 'cod [Fish]']],
  ['items', 'a, b, c, d, e\nfox', [...'abcde', 'fox']],
  ['items', 'fox, owl, elk\nbee, ant, cod', ['fox', 'owl', 'elk', 'bee', 'ant', 'cod']],
  ['worksheet', '1. fox  3. elk\n2. owl  4. bee', ['fox', 'owl', 'elk', 'bee']],
  ['count', 'ant 7\nbee 52\ncod 3', ['ant', 'bee', 'cod']],
  ['count', 'Apollo 11\nGemini 4\nSoyuz 7', ['Apollo 11', 'Gemini 4', 'Soyuz 7']],
  ['numbers', '90 a\n70 b\n50 c\n30 d\n9 e\n4 f', [...'abcdef']],
  ['numbers', '  523 the\n   31 of\n    7 and', ['the', 'of', 'and']],
  ['count', 'the, 523\nof, 31\nand, 7', ['the', 'of', 'and']],
  [
    'pairs',
    'fox\nIt is sly\nowl\nIt is wise\nelk\nIt is big',
    ['fox: It is sly', 'owl: It is wise', 'elk: It is big'],
  ],
  ['pairs', 'Week 3\nfox\nSly\nowl\nWise\nelk\nBig\nbee\nBusy', [...FOX_AND_OWL, 'elk: Big', 'bee: Busy']],
  ['pairs', 'a\nb\n\nc\nd\n\ne\nf\n\ng\nh', ['a: b', 'c: d', 'e: f', 'g: h']],
  ['separator', 'a-b\nc-d\ne-f\ng-h\ni-j', ['a-b', 'c-d', 'e-f', 'g-h', 'i-j']],
  ['separator', 'this | that\nowl', ['this | that', 'owl']],
  ['lines', 'fox\tSly,\nred\nowl\tWise', ['fox: Sly, red', 'owl: Wise']],
  ['lines', 'fox\tSly\nred\nowl\tWise', ['fox: Sly', 'red', 'owl: Wise']],
  [
    'header',
    'Tier\tLaut\nA\tU\nB\tX\nC\tW\nD\tV\nE\tY',
    ['Tier: Laut', 'A: U', 'B: X', 'C: W', 'D: V', 'E: Y'],
  ],
  [
    'header',
    'Tier\tArt\nE\tX\nB\tY\nC\tX\nA\tY\nD\tX',
    ['Tier [Art]', 'E [X]', 'B [Y]', 'C [X]', 'A [Y]', 'D [X]'],
  ],
  ['lines', 'red fox\tSly\nin tales\nowl\tWise', ['red fox: Sly in tales', 'owl: Wise']],
  ['lines', 'Peru\tLima\nNew Zealand\nChile\tSantiago', ['Peru: Lima', 'New Zealand', 'Chile: Santiago']],
  ['header', 'question\tFrage\ndog\tHund', ['question: Frage', 'dog: Hund']],
  ['header', 'term\tanswer\nfox\tSly\nowl\tWise', ['term: answer', ...FOX_AND_OWL]],
  ['header', 'it | German\nfox | Sly', ['it: German', 'fox: Sly']],
  ['header', 'Class\tFour\nWord\tClue\nfox\tSly\nowl\tWise', FOX_AND_OWL],
  ['header', 'BEAST\tTRAIT\nFox\tSly\nOwl\tWise', ['Fox: Sly', 'Owl: Wise']],
  ['header', 'beast\tlegs\nfox\t4\nowl\t2', ['fox', 'owl']],
  ['markup', '- **fox**\n- **owl**', ['fox', 'owl']],
  ['markup', 'fox\t<b>Sly</b>\nowl\t*Wise*', FOX_AND_OWL],
  ['lines', 'fox\tSly\nand lives in a den\nowl\tWise', ['fox: Sly and lives in a den', 'owl: Wise']],
  [
    'lines',
    'Fox\tSly,\nred\nOwl\tWise\nElk\tBig\nBee\tBusy',
    ['Fox: Sly, red', 'Owl: Wise', 'Elk: Big', 'Bee: Busy'],
  ],
  [
    'separator',
    '1. fox – Sly\n2. great spotted woodpecker\n3. owl – Wise',
    ['fox: Sly', 'great spotted woodpecker', 'owl: Wise'],
  ],
  ['header', 'Week 3 spelling\t\nBEAST\tTRAIT\nFox\tSly\nOwl\tWise', ['Fox: Sly', 'Owl: Wise']],
  ['separator', 'fox,Sly;owl,Wise;elk,Big', [...FOX_AND_OWL, 'elk: Big']],
  ['header', 'Beast\tTrait\nfox\tSly\nowl\tWise', FOX_AND_OWL],
  ['header', 'Week 1\t\nBeast\tTrait\nfox\tSly\nowl\tWise', FOX_AND_OWL],
  ['columns', 'k7x\tfox\tSly\nq2z\towl\tWise', FOX_AND_OWL],
  ['columns', 'Word\tOrigin\tGloss\nfox\tSly\tRed\nowl\tWise\tBrown', FOX_AND_OWL],
  [
    'columns',
    'It hunts at night\towl\nIt has a bushy tail\tfox',
    ['owl: It hunts at night', 'fox: It has a bushy tail'],
  ],
  ['columns', 'a\tb\tc\td\ne\tf\tg\th', [...'aebfcgdh']],
];

test.each(DOUBTFUL)('the doubt about %s in %j has a likely answer', async (about, text, entries) => {
  const reading = await read(text, { likely: true });
  expect(reading.doubts.map((doubt) => doubt.about)).toContain(about);
  expect(brief(reading)).toEqual(entries);
});

test.each([...PAIRS, ...DOUBTFUL])(
  'each answer settles its doubt (%s in %j), and the chosen one changes nothing',
  async (_, text) => {
    const bytes = Buffer.from(text);
    const before = await examineList(bytes, { likely: true });
    expect(before.doubts).not.toEqual([]);
    for (const { about, answers, chosen } of before.doubts) {
      for (const [index, { options }] of answers.entries()) {
        const after = await examineList(bytes, { ...options, likely: true });
        expect(after.doubts.map((doubt) => doubt.about)).not.toContain(about);
        if (index === chosen) expect(after.entries).toEqual(before.entries);
      }
    }
  },
);

test.each([
  'fox\n\nowl\nelk\nbee',
  'Fox\n# more\nOwl\nElk\nBee',
  'well-known\nice-cream\nyo-yo',
  "don't\ncan't\nwon't",
  'Lights, camera, action!\nWell, well\nOh, no',
  'Jaws\nAlien\nMission: Impossible\nUp',
  '1. fox\n2. owl\n3. elk',
  '1.\tfox\n2.\towl\n3.\telk',
  '1\tfox\tSly – and red\n2\towl\tWise – and brown',
  'fox\tSly\nowl\tIt hunts at night\nelk\tA very large deer',
  'Word,Clue,Category\nfox,Sly,Wood',
  'dog\tHund\nword\tWort\ncat\tKatze',
  'en\tde\nfox\tFuchs',
  'Word\tAnswer\nfox\tSly',
  'fox\n\\*NSYNC* live',
  'Peru | Lima\nChile | Santiago\nNew Zealand | Wellington',
])('the clean list %j raises no doubt', async (text) => {
  expect((await read(text, { likely: true })).doubts).toEqual([]);
});

test.each([
  ['title', 'Week 3\nfox\nowl', ['fox', 'owl'], ['Week 3', 'fox', 'owl']],
  ['headings', 'Birds:\nowl\nFish:\ncod', ['owl [Birds]', 'cod [Fish]'], ['Birds:', 'owl', 'Fish:', 'cod']],
  ['wrapped', 'fox\tSly\nred\nowl\tWise', ['fox: Sly red', 'owl: Wise'], ['fox: Sly', 'red', 'owl: Wise']],
])('assuming %s, or not, settles the lines of that kind', async (about, text, yes, no) => {
  const separator = text.includes('\t') ? 'tab' : undefined;
  for (const [assume, entries] of [
    [about, yes],
    [`no-${about}`, no],
  ]) {
    const reading = await read(text, { assume, separator });
    expect([brief(reading), reading.doubts]).toEqual([entries, []]);
  }
});

test('each line that is unlike the rest can be made a word, a heading or nothing', async () => {
  const text = 'Week 1\nfox\nowl\nWeek 2\nelk\nbee\n\nThe test is on Friday.';
  const open = await read(text, { likely: true });
  expect(open.unlike.map(({ id, as }) => `${id}=${as}`)).toEqual(['1=heading', '4=heading', '8=nothing']);
  const reading = await read(text, { lines: '1=nothing,4=word,5=heading,likely' });
  expect([brief(reading), reading.doubts]).toEqual([['fox', 'owl', 'Week 2', 'bee [elk]'], []]);
  await expect(read(text, { lines: '1=title' })).rejects.toMatchObject({ code: 'bad_lines' });
});

test('a line of a workbook goes by its sheet too', async () => {
  const bytes = workbookOf({ A: [['fox'], ['owl']], B: [['Week 3'], ['cod'], ['eel']] });
  expect((await read(bytes)).unlike).toMatchObject([{ id: '2.1', as: 'word' }]);
  expect(brief(await read(bytes, { lines: '2.1=nothing' }))).toEqual([
    'fox [A]',
    'owl [A]',
    'cod [B]',
    'eel [B]',
  ]);
});

test('a title keeps both sides of its dash', async () => {
  const { title } = await read('Spelling list – Week 3\nfox – Sly\nowl – Wise', { likely: true });
  expect(title).toBe('Spelling list – Week 3');
});

test('word and clue in one cell of a spreadsheet are a doubt', async () => {
  const cells = ['fox – Sly', 'elk – Big, brown', 'owl – Wise'];
  const parted = ['fox: Sly', 'elk: Big, brown', 'owl: Wise'];
  const workbook = workbookOf({ Sheet1: cells.map((cell) => [cell]) });
  const csv = 'fox – Sly\r\n"elk – Big, brown"\r\nowl – Wise';
  for (const [content, name] of [
    [workbook, 'a.xlsx'],
    [csv, 'a.csv'],
  ]) {
    const cautious = await read(content, { name });
    expect([brief(cautious), cautious.doubts[0].about]).toEqual([cells, 'separator']);
    expect(brief(await read(content, { name, likely: true }))).toEqual(parted);
    const settled = await read(content, { name, separator: 'dash' });
    expect([brief(settled), settled.doubts]).toEqual([parted, []]);
    const whole = await read(content, { name, format: 'table' });
    expect(cautious.doubts[0].message).toContain('--format table');
    expect([brief(whole), whole.doubts]).toEqual([cells, []]);
  }
});

test('a file whose whole lines cannot be played is refused with the flag that parts them', async () => {
  const path = fileOf('a.txt', 'dog – собака\ncat – кошка');
  await expect(readListFile(path)).rejects.toThrow(/nothing playable.*--separator dash/);
  expect(brief(await readListFile(path, { separator: 'dash' }))).toEqual(['dog: собака', 'cat: кошка']);
});

test('a separator may be any text', async () => {
  expect(brief(await read('fox means Sly\nowl means Wise', { separator: ' means ' }))).toEqual(FOX_AND_OWL);
});

test('an answer to no known doubt is refused', async () => {
  await expect(read('fox', { assume: 'titel' })).rejects.toThrow('"titel" cannot be assumed');
});

test.each([
  [
    "Anki's own columns and markup",
    '#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n' +
      '"#k2"\tBasic\tZoo::Wood\t<b>fox</b> [sound:fox.mp3]\t"Sly<br>&amp;\nred"\tnew\n' +
      'p9/\tCloze\tZoo::Air\t{{c1::owl::bird}}\t<div>Wise</div>\t',
    ['fox: Sly & red [Wood]', 'owl: Wise [Air]'],
  ],
  [
    "Anki's markup, and nothing that only looks like it",
    '#html:true\n<style>b{}</style>fox<!-- a > b -->\t2*3*4\nowl\t{{c1::At 1:00::time}} <ruby>a<rt>b</rt></ruby>',
    ['fox: 2*3*4', 'owl: At 1:00 a'],
  ],
  [
    "Anki's names for its columns",
    '#separator:Semicolon\n#columns:Back;Front\nSly;fox\nWise;owl',
    FOX_AND_OWL,
  ],
  [
    'a Hunspell dictionary',
    '3\n\tBy nobody\nfox/MS\nowl\tpo:noun\nand\\/or/X st:and',
    ['fox', 'owl', 'and/or'],
  ],
  ['a frequency list', 'the 9,000\nof 400\nnew york 30\nto 30\nin 2', ['the', 'of', 'new york', 'to', 'in']],
  [
    'a Markdown page',
    '# Zoo\n\nSee [more](b.md).\n\n| Beast | Trait |\n|---|---|\n| **fox** | Sly \\| red |\n\nClue | Word\n-|-\nWise | [owl](o.md)',
    ['fox: Sly | red', 'owl: Wise'],
  ],
  [
    'languages among unknown headings',
    'german\tipa\tgreek\nFuchs\tfuks\tαλεπού\nHund\thunt\tσκύλος',
    ['Fuchs: αλεπού', 'Hund: σκύλος'],
  ],
  [
    'kanji beside their reading',
    'Word\tKana\tMeaning\n猫\tねこ\tcat\n犬\tいぬ\tdog',
    ['ねこ: cat', 'いぬ: dog'],
  ],
])('what the file itself says is believed: %s', async (_, text, entries) => {
  const reading = await read(text);
  expect([brief(reading), reading.doubts]).toEqual([entries, []]);
});

test.each(['fox/MS\nowl/12,4\nelk', '3 # words\nfox/MS\nowl\nelk'])(
  'a .dic file loses its flags: %j',
  async (text) => {
    expect(brief(await read(text, { name: 'en.dic' }))).toEqual(['fox', 'owl', 'elk']);
  },
);

test('YAML with keys is refused by name, and a plain YAML list is read', async () => {
  await expect(read('birds:\n  owl: Wise', { name: 'a.yml' })).rejects.toThrow('a.yml is a YAML file');
  expect(brief(await read('- fox\n- owl', { name: 'a.yml' }))).toEqual(['fox', 'owl']);
});
