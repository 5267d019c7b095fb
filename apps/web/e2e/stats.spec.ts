import { expectAccessible } from './checks.ts';
import { at, button, expectBoard, shown } from './moves.ts';
import { expect, PHONE, test } from './stage.ts';

/** What a screen reader is told of a chart. */
const figuresOf = (page, heading) => () =>
  page
    .locator('section', { has: page.getByRole('heading', { name: heading, exact: true }) })
    .locator('dl > div')
    .evaluateAll((pairs) =>
      pairs.map(({ children: [name, value] }) => `${name.textContent} ${value.textContent}`),
    );

const choose = (page, name, buffer) =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });

test('a pasted text shows every figure', async ({ person, server }) => {
  const page = await person(PHONE);
  await page.goto(at(server, 'stats'));
  await page.getByLabel('Type or paste a text').fill("The café, the well-known café.\nDon't 42");
  await expect
    .poll(figuresOf(page, 'In figures'))
    .toEqual([
      'Words 6',
      'Different words 4',
      'Characters 39',
      'Lines 2',
      'Average word length 4.83',
      'Longest word well-known',
    ]);
  const letters = await figuresOf(page, 'Letters')();
  expect(letters).toHaveLength(27);
  expect(letters).toEqual(expect.arrayContaining(['e 3', 'z 0', 'é 2']));
  expect(await figuresOf(page, 'Word counts')()).toEqual(['the 2', 'café 2', 'well-known 1', "don't 1"]);
  await expectAccessible(page);
  await page.getByLabel('Find a word').fill('CAF');
  await expect.poll(figuresOf(page, 'Word counts')).toEqual(['café 2']);
});

test('a file is counted in its own encoding without leaving the browser, and a PDF is named', async ({
  person,
  server,
}) => {
  const page = await person();
  const sent = [];
  page.on('request', (request) => sent.push(request.method()));
  await page.goto(at(server, 'stats'));
  // Several pieces long, so that some letter is cut in two.
  const story = 'blåbær søt\r\n'.repeat(60_000);
  for (const [encoding, buffer] of [
    ['utf-8', Buffer.from(story)],
    ['windows-1252', Buffer.from(story, 'latin1')],
    ['utf-16le', Buffer.from(story, 'utf16le')],
    ['utf-16be', Buffer.from(`\uFEFF${story}`, 'utf16le').swap16()],
  ]) {
    await choose(page, 'story.txt', buffer);
    await expect(page.getByLabel('Encoding')).toHaveValue(encoding);
    expect(await figuresOf(page, 'Word counts')()).toEqual(['blåbær 60,000', 'søt 60,000']);
    expect(await figuresOf(page, 'In figures')()).toContain('Characters 720,000');
  }
  await expectAccessible(page);
  await choose(page, 'story.txt', Buffer.from([0xe4, 0xe0]));
  await expect(shown(page, 'This is a guess')).toBeVisible();
  await page.getByLabel('Encoding').selectOption('windows-1251');
  await expect.poll(figuresOf(page, 'Word counts')).toEqual(['да 1']);
  await choose(page, 'story.pdf', Buffer.from('%PDF-1.7'));
  await expect(page.getByRole('alert')).toContainText('in the PDF format');
  expect(new Set(sent)).toEqual(new Set(['GET']));
});

test('a search finds a word with either apostrophe', async ({ person, server }) => {
  const page = await person();
  await page.goto(at(server, 'stats'));
  await page.getByLabel('Type or paste a text').fill('I don’t know.');
  await page.getByRole('searchbox').fill("don't");
  await expect.poll(figuresOf(page, 'Word counts')).toEqual(['don’t 1']);
});

test('one step turns a story into a list, by length and frequency', async ({ person, server }) => {
  const page = await person();
  await page.goto(at(server, 'stats'));
  await page
    .getByLabel('Type or paste a text')
    .fill('Word by word, clue by clue, a rare lighthouse lit a lighthouse.');
  await page.getByLabel('Shortest').selectOption('4');
  await page.getByLabel('Longest', { exact: true }).selectOption('8');
  await page.getByLabel('Used at least').selectOption('2');
  await button(page, 'Make a list of 2 words').click();
  await expect(page.locator('[data-entries] [data-phrase]')).toHaveText(['word', 'clue']);
  await expect(shown(page, 'Words from a story')).toBeVisible();
  await button(page, /^Play solo/).click();
  await expectBoard(page, '____');
});
