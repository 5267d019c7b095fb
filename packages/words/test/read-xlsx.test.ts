import { expect, test } from 'vitest';
import { brief, read, workbookOf } from './list-files.ts';

test('a workbook is known by its content, and has titles and headers like CSV', async () => {
  const reading = await read(
    workbookOf({ Sheet1: [['Woodland'], [], ['Clue', 'Word'], ['Sly', 'fox'], ['Again', 'FOX']] }),
  );
  expect(brief(reading)).toEqual(['fox: Sly']);
  expect(reading).toMatchObject({ format: 'xlsx', title: 'Woodland', skipped: [{ line: 5 }] });
});

test('cells read as Excel shows them', async () => {
  const rows = [
    ['Word', 'Clue'],
    ['<c t="s"><v>0</v></c>', '<c t="str"><f>A1&amp;B1</f><v>Sly_x000D_one</v></c>'],
    ['moon landing', '<c s="1"><v>25404</v></c>'],
    ['noon', '<c s="2"><v>0.5</v></c>'],
    ['half', '<c s="3"><v>0.5</v></c>'],
    ['<c t="b"><v>1</v></c>', '<c><v>0.30000000000000004</v></c>'],
    ['<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', 'Broken'],
    ['<c><f>A2</f></c>'],
    ['#hashtag', '<c r="D9" t="str"><v>7</v></c>'],
  ];
  const reading = await read(
    workbookOf(
      { Sheet1: rows },
      {
        'xl/sharedStrings.xml':
          '<sst><si><r><t>red </t></r><r><rPr><b/></rPr><t>fox</t></r><rPh><t>no</t></rPh></si></sst>',
        'xl/styles.xml':
          '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="d\\ mmm"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"><alignment/></xf><xf numFmtId="20"/><xf numFmtId="9"/></cellXfs></styleSheet>',
      },
    ),
  );
  expect(brief(reading)).toEqual([
    'red fox: Sly one',
    'moon landing: 1969-07-20',
    'noon: 12:00',
    'half: 50%',
    'TRUE: 0.3',
    '#hashtag',
  ]);
  expect(reading.skipped).toEqual(
    [7, 8].map((line) => ({ line, reason: expect.stringContaining('formula') })),
  );
});

const SHEETS = {
  Notes: [['Print on Monday']],
  Birds: [['owl']],
  Empty: [],
  Fish: [['cod'], ['1']],
  'Old!': [['dodo']],
};

test('sheets are categories, less those that are hidden or only explain', async () => {
  const reading = await read(workbookOf(SHEETS));
  expect(brief(reading)).toEqual(['owl [Birds]', 'cod [Fish]']);
  expect(reading.sheets).toEqual(['Notes', 'Birds', 'Fish', 'Old!']);
  expect(reading.notes.join()).toMatch(/Sheet "Notes": [^:]*left out.*Sheet "Old!": [^:]*left out/);
  expect(reading.skipped).toEqual([{ line: 2, reason: expect.stringContaining('Sheet "Fish"') }]);
});

test('a sheet of words without a header is read, and one of prose is not', async () => {
  const sheets = { A: [['Word'], ['fox']], B: [['owl'], ['jay']], C: [['Print this on Monday']] };
  expect(brief(await read(workbookOf(sheets)))).toEqual(['fox [A]', 'owl [B]', 'jay [B]']);
});

const rowOf = (...cells) => `<row>${cells.map((cell) => `<c t="str"><v>${cell}</v></c>`).join('')}</row>`;

test('a cell that is merged down its rows counts in each', async () => {
  const rows = rowOf('Word', 'Topic') + rowOf('owl', 'Birds') + rowOf('jay') + rowOf('cod');
  const sheet = `<worksheet><sheetData>${rows}</sheetData><mergeCells><mergeCell ref="B2:B3"/></mergeCells></worksheet>`;
  const reading = await read(workbookOf({ A: [] }, { 'xl/worksheets/0.xml': sheet }));
  expect(brief(reading)).toEqual(['owl [Birds]', 'jay [Birds]', 'cod']);
});

test('a bold first row may be a header, whatever its words', async () => {
  const styles =
    '<styleSheet><fonts><font/><font><b/></font></fonts><cellXfs><xf fontId="0"/><xf fontId="1"/></cellXfs></styleSheet>';
  const bold = ['Tier', 'Laut'].map((text) => `<c t="str" s="1"><v>${text}</v></c>`);
  const bytes = workbookOf({ A: [bold, ['Hund', 'Wau'], ['Kuh', 'Muh']] }, { 'xl/styles.xml': styles });
  const reading = await read(bytes, { likely: true });
  expect([brief(reading), reading.doubts]).toMatchObject([['Hund: Wau', 'Kuh: Muh'], [{ about: 'header' }]]);
});

test('one sheet can be chosen, by name or number', async () => {
  expect(brief(await read(workbookOf(SHEETS), { sheet: 'fish' }))).toEqual(['cod']);
  expect(brief(await read(workbookOf(SHEETS), { sheet: '4' }))).toEqual(['dodo']);
  await expect(read(workbookOf(SHEETS), { sheet: 'Cats' })).rejects.toThrow('There is no sheet "Cats"');
});

test('a workbook that was cut short is refused', async () => {
  await expect(read(workbookOf(SHEETS).subarray(0, 300))).rejects.toThrow('damaged or incomplete');
});

test('a workbook may not unpack without bound, even if it understates its size', async () => {
  const bytes = Buffer.from(workbookOf({ Sheet1: [['fox']] }, { 'xl/styles.xml': ' '.repeat(3_000_000) }));
  await expect(read(bytes, { mostBytes: 200_000 })).rejects.toThrow('unpacks to more than');
  const sizeBeforeName = 22;
  bytes.writeUInt32LE(10, bytes.lastIndexOf('xl/styles.xml') - sizeBeforeName);
  await expect(read(bytes, { mostBytes: 200_000 })).rejects.toThrow('damaged');
});

test('one long string in many cells counts each time', async () => {
  const rows = Array(100).fill(['<c t="s"><v>0</v></c>']);
  const bytes = workbookOf(
    { Sheet1: rows },
    { 'xl/sharedStrings.xml': `<sst><si><t>${'a'.repeat(1e6)}</t></si></sst>` },
  );
  await expect(read(bytes)).rejects.toThrow('too much text');
});

function withHiddenFirstColumn(...rows) {
  const sheet = `<worksheet><cols><col min="1" max="1" hidden="1"/></cols><sheetData>${rows.map((row) => rowOf(...row)).join('')}</sheetData></worksheet>`;
  return workbookOf({ A: [] }, { 'xl/worksheets/0.xml': sheet });
}

test('a hidden first column is not the phrases', async () => {
  const reading = await read(withHiddenFirstColumn(['alpha', 'fox', 'Sly'], ['beta', 'owl', 'Wise']));
  expect([brief(reading), reading.doubts]).toEqual([['fox: Sly', 'owl: Wise'], []]);
});

test('a hidden column that is headed as the answers is asked about', async () => {
  const bytes = withHiddenFirstColumn(['Answer', 'Riddle'], ['fox', 'Sly'], ['owl', 'Wise']);
  const reading = await read(bytes, { likely: true });
  expect([brief(reading), reading.doubts]).toMatchObject([['fox: Sly', 'owl: Wise'], [{ about: 'columns' }]]);
});

test.each([
  ['veryHidden', ''],
  ['hidden', 'r9'],
])('a %s sheet with no relationship is no damage', async (state, id) => {
  const sheets = `<sheet name="Macros" sheetId="9" state="${state}" r:id="${id}"/><sheet name="A" sheetId="1" r:id="r0"/>`;
  const bytes = workbookOf(
    { A: [['fox']] },
    { 'xl/workbook.xml': `<workbook><sheets>${sheets}</sheets></workbook>` },
  );
  expect(await read(bytes)).toMatchObject({ entries: [{ phrase: 'fox' }], sheets: ['A'] });
});

test('a sheet that is a chart is no damage, but one that is lost is', async () => {
  const sheets = '<sheet name="Chart1" sheetId="9" r:id="r9"/><sheet name="A" sheetId="1" r:id="r0"/>';
  const parts = { 'xl/workbook.xml': `<workbook><sheets>${sheets}</sheets></workbook>` };
  const charted = workbookOf({ A: [['fox']] }, { ...parts, 'xl/chartsheets/sheet1.xml': '<chartsheet/>' });
  expect(brief(await read(charted))).toEqual(['fox']);
  await expect(read(workbookOf({ A: [['fox']] }, parts))).rejects.toThrow('damaged');
});

test('the workbook part may have another name', async () => {
  expect(brief(await read(workbookOf({ A: [['fox']] }, {}, 'workbook2.xml')))).toEqual(['fox']);
});

test.each([27, 31, 36, 50, 57, 58])('the East Asian date format %i is a date', async (id) => {
  const styles = `<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="${id}"/></cellXfs></styleSheet>`;
  const rows = [
    ['Word', 'Clue'],
    ['moon landing', '<c s="1"><v>25404</v></c>'],
  ];
  expect(brief(await read(workbookOf({ A: rows }, { 'xl/styles.xml': styles })))).toEqual([
    'moon landing: 1969-07-20',
  ]);
});
