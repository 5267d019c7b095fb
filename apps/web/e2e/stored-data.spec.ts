import { copyFileSync, readFileSync } from 'node:fs';
import Sqlite from 'libsql';
import { at, button, expectBoard, guess, shown, unfold, withFriends } from './moves.ts';
import { heading } from './puzzles.ts';
import { expect, test } from './stage.ts';

// What a format 1 page stored while it played on the format 1 database. Never write it anew.
const STORAGE = JSON.parse(readFileSync(new URL('fixtures/format-1-storage.json', import.meta.url), 'utf8'));
const DATABASE = new URL('../../server/test/fixtures/format-1.db', import.meta.url);

/** A copy of the database, kept from expiring. */
function oldDatabase() {
  const file = test.info().outputPath('game.db');
  copyFileSync(DATABASE, file);
  const sqlite = new Sqlite(file);
  for (const table of ['rooms', 'challenges', 'lists'])
    sqlite.exec(`UPDATE ${table} SET used_at = ${Date.now()}`);
  sqlite.close();
  return file;
}

test('a browser that format 1 filled keeps its seats, keys and choices, and plays on', async ({
  person,
  ownServer,
}) => {
  const server = await ownServer([], { db: oldDatabase() });
  const page = await person({ timezoneId: 'UTC' });
  const link = (name) => page.getByRole('link', { name });
  await page.clock.setFixedTime('2026-12-25T12:00:00Z');
  await page.goto(at(server, 'healthz'));
  await page.evaluate((storage) => {
    for (const [area, items] of Object.entries(storage))
      for (const [key, value] of Object.entries(items)) window[area].setItem(key, JSON.stringify(value));
  }, STORAGE);

  await test.step('the preferences and a seat', async () => {
    await page.goto(at(server));
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
    await link(/Ben.*CP88SM/).click();
    await expectBoard(page, '___É __ ____');
    await guess(page, 'CAFULIT');
    await expect(heading(page, 'You win!')).toBeVisible();
  });

  await test.step('the code that a projector hid', async () => {
    await page.goto(at(server, 'projector'));
    await expectBoard(page, 'CAFÉ AU LAIT');
  });

  await test.step('a draft, and the key of a list', async () => {
    await page.goto(at(server, 'lists'));
    await expect(page.getByLabel('Type or paste')).toHaveValue('yacht\nrhythm');
    await expect(page.getByRole('switch', { name: 'Upload without looking' })).toBeChecked();
    await link('Your lists, homework and reports').click();
    await link(/^Word list/).click();
    await button(page, 'Remove hat').click();
    await expect(shown(page, '2 entries')).toBeVisible();
  });

  await test.step('the settings of a new room, and the solo record', async () => {
    await page.goto(at(server));
    await button(page, 'Play solo').click();
    await expect(page.getByRole('img', { name: /snowman, melted by 0 of 9/ })).toBeVisible();
    await guess(page, 'BAT');
    await expect(heading(page, 'You win!')).toBeVisible();
    await page.goto(at(server));
    await expect(page.getByRole('definition')).toHaveText(['2', '0', '2', '2']);
    await withFriends(page, 'A group');
    await unfold(page);
    await expect(page.getByLabel('Your name')).toHaveValue('Ada');
    await expect(page.getByLabel('Seats for suspects')).toHaveValue('4');
  });

  await test.step('the key of a challenge, and the score of one whose room is gone', async () => {
    await page.goto(at(server, 'challenge'));
    await expect(link(/Cy.*Solved with 1 miss/)).toBeVisible();
    await unfold(page);
    await expect(page.getByLabel('Misses', { exact: true })).toHaveValue('4');
    await link(/^Your phrase of 5 letters/).click();
    await expect(page.getByRole('listitem')).toHaveText(['Ben Solved with 1 miss']);
  });

  await test.step('the one attempt at the daily puzzle', async () => {
    await page.goto(at(server, 'daily'));
    await guess(page, 'Z');
    const [{ code }] = STORAGE.localStorage['hangman/dailies'];
    await page.goto(at(server, `r/${code}/watch`));
    await expect(page.getByRole('img', { name: /^Wrong guesses:.*Z/ })).toBeAttached();
  });
});
