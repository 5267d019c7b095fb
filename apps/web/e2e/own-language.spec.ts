import { writeFileSync } from 'node:fs';
import { openLibrary } from '../../../packages/words/src/index.ts';
import { inDatabase } from '../../server/test/stores.ts';
import { expectAccessible } from './checks.ts';
import { at, board, button, guess, shown, unfold } from './moves.ts';
import { KEEPS, openLine, savedRoom, visit } from './offline.ts';
import { expect, PHONE, test } from './stage.ts';

const library = await openLibrary({ warn() {} });
const wordsOf = (id) => library.list(id).entries.map(({ phrase }) => phrase);

// Found in any language.
const pressSolo = (page) => page.locator('button[aria-describedby$="solo"]').click();
const remember = (page, setup) =>
  page.addInitScript((kept) => localStorage.setItem('hangman/setup-solo', JSON.stringify(kept)), setup);

async function expectBoardIn(page, code) {
  await expect(board(page)).toBeVisible();
  await expect(page.locator(`main [lang=${code}]`).first()).toBeAttached();
}

async function soloSettings(page, server) {
  await page.goto(at(server));
  const asked = page.waitForRequest('**/api/rooms');
  await pressSolo(page);
  return (await asked).postDataJSON().settings;
}

for (const [locale, code, list] of [
  ['de-AT', 'de', 'everyday-de'],
  ['uk', 'uk', 'pictures-uk'],
  ['en-GB', 'en', null],
]) {
  test(`Play solo deals ${code} words to a browser set to ${locale}`, async ({ person, server }) => {
    const page = await person({ locale });
    expect(await soloSettings(page, server)).toMatchObject({ list });
    await expectBoardIn(page, code);
  });
}

for (const [what, saved, list] of [
  [
    'a setup from before there were languages',
    { judge: 'clever', list: null, language: null },
    'everyday-de',
  ],
  ['a chosen list', { list: 'animals', language: null }, 'animals'],
  ['the chosen phrase file', { list: null, language: null, ownWords: true }, null],
]) {
  test(`with ${what}, a German player’s solo names the list ${list}`, async ({ person, server }) => {
    const page = await person({ locale: 'de' });
    await remember(page, saved);
    expect(await soloSettings(page, server)).toMatchObject({ judge: saved.judge ?? 'file', list });
    await expect(board(page)).toBeVisible();
  });
}

test('an operator’s phrase file in the player’s language is still what solo deals', async ({
  person,
  ownServer,
}, testInfo) => {
  const file = testInfo.outputPath('words.txt');
  writeFileSync(file, 'Eichhörnchenfutter\n');
  const server = await ownServer(['--phrases', file, '--language', 'de']);
  expect(await soloSettings(await person({ locale: 'de' }), server)).toMatchObject({ list: null });
});

test('a German judge draws from German words without choosing a list', async ({ person, server }) => {
  const page = await person({ locale: 'de' });
  await page.goto(at(server));
  await page.locator('button[aria-describedby$="friends"]').click();
  await button(page, /^Zu zweit/).click();
  await page.getByLabel('Dein Name').fill('Ada');
  await page.getByRole('dialog').locator('[type=submit]').click();
  const draw = button(page, 'Begriff ziehen');
  await expect(draw).toHaveAccessibleDescription(/\(Deutsch\)/);
  await draw.click();
  await expect(draw).toBeHidden();
  await expectBoardIn(page, 'de');
});

test('the form shows the list that a judge draws from in the chosen language', async ({ person, server }) => {
  const page = await person();
  await page.addInitScript(() =>
    localStorage.setItem('hangman/setup-solo', '{"judge":"clever","language":"es"}'),
  );
  await page.goto(at(server));
  await button(page, 'Options for solo').click();
  await unfold(page);
  await expect(page.getByLabel('List', { exact: true })).toHaveValue('everyday-es');
});

test('each language has its own daily word, record and link', async ({ person, ownServer }) => {
  const server = await ownServer();
  const today = new Date().toISOString().slice(0, 10);
  await inDatabase(server.db, (db) =>
    db.write(
      ["INSERT INTO dailies VALUES ('en', ?, ?)", today, 'walnut'],
      ['INSERT INTO dailies VALUES (?, ?, ?)', 'de', today, 'Garten'],
    ),
  );
  const german = await person({ locale: 'de', timezoneId: 'UTC' });
  await german.goto(at(server, 'daily'));
  await guess(german, 'GARTEN');
  await expect(shown(german, /\/daily\/de$/)).toBeVisible();

  const page = await person({ ...PHONE, timezoneId: 'UTC' });
  await page.goto(at(server, 'daily'));
  await guess(page, 'WALNUT');
  await button(page, 'Other languages').click();
  await page.getByLabel('Language of the daily puzzle').selectOption('German');
  await expectAccessible(page);
  await button(page, 'Play in this language').click();
  await guess(page, 'XGARTEN');
  await expect(shown(page, /^Hangman daily \(German\)/)).toBeVisible();
  await expect(button(page, /^Solved 2 of 2/)).toBeHidden();
  await page.goto(at(server));
  await expect(page.getByRole('link', { name: 'Daily Solved with 1 miss' })).toBeVisible();
  await page.goto(at(server, 'daily/en'));
  await expect(shown(page, 'Solved without a miss')).toBeVisible();
});

test('a device keeps its own language’s dictionary alone, and plays and reviews with it offline', {
  tag: '@extra',
}, async ({ person, server }) => {
  const line = await openLine(server);
  const page = await person({ ...PHONE, ...KEEPS, locale: 'it' });
  await remember(page, { judge: 'clever', misses: 2 });
  await visit(page, line.url);
  expect(line.asked.flatMap((path) => /\/(\w+)\/dictionary-\1-/.exec(path)?.[1] ?? [])).toEqual(['it']);
  line.state = 'cut';
  await page.context().setOffline(true);
  await page.reload();
  await pressSolo(page);
  await guess(page, 'WX');
  await expect(page.locator('[data-result]')).toBeVisible();
  const { code, round } = await savedRoom(page);
  expect(wordsOf('everyday-it')).toContain(round.play.phrase);
  await page.goto(`${line.url}r/${code}/review/1`);
  await expect(page.locator('[data-band]')).toBeVisible();
  line.close();
});
