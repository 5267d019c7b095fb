import { readFileSync } from 'node:fs';
import { loadFormat } from '../../server/test/old-formats.ts';
import { at, button, expectBoard, guess, shown, unfold, withFriends } from './moves.ts';
import { heading } from './puzzles.ts';
import { expect, test } from './stage.ts';
import { finishHomework, reportRow, title } from './teaching.ts';

/** A server on a released format's database, and a browser with what that release's page stored as it played there. */
async function openFormat(format, { person, ownServer }) {
  const db = test.info().outputPath('game.db');
  const keys = await loadFormat(format, db);
  const server = await ownServer([], { db });
  // Never write it anew.
  const file = new URL(`fixtures/format-${format}-storage.json`, import.meta.url);
  const storage = JSON.parse(readFileSync(file, 'utf8'));
  const page = await person({ timezoneId: 'UTC' });
  await page.goto(at(server, 'healthz'));
  await page.evaluate((areas) => {
    for (const [area, items] of Object.entries(areas))
      for (const [key, value] of Object.entries(items))
        window[area].setItem(key, key === 'hangman/language' ? value : JSON.stringify(value));
  }, storage);
  const stored = (name) => storage.localStorage[`hangman/${name}`];
  return { server, page, keys, stored, link: (name) => page.getByRole('link', { name }) };
}

test('a browser that format 1 filled keeps its seats, keys and choices, and plays on', async ({
  person,
  ownServer,
}) => {
  const { server, page, stored, link } = await openFormat(1, { person, ownServer });
  await page.clock.setFixedTime('2026-12-25T12:00:00Z');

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
    const [{ code }] = stored('dailies');
    await page.goto(at(server, `r/${code}/watch`));
    await expect(page.getByRole('img', { name: /^Wrong guesses:.*Z/ })).toBeAttached();
  });
});

test('a browser that format 2 filled keeps its games, homework and private link, and plays on', async ({
  person,
  ownServer,
}) => {
  const { server, page, keys, stored, link } = await openFormat(2, { person, ownServer });
  await page.clock.setFixedTime(`${keys.date}T12:00:00Z`);
  const codeOf = (mode) => stored('seats').find(({ game }) => game.mode === mode).code;

  await test.step('the chat', async () => {
    await page.goto(at(server, `r/${codeOf('party')}`));
    await expect(shown(page, 'Back soon')).toBeVisible();
  });

  await test.step('a duel, a request for a seat, and the record', async () => {
    await page.goto(at(server));
    await expect(page.getByRole('definition')).toHaveText(['2', '0', '2', '2']);
    await link(/^Your move against Ben/).click();
    await expectBoard(page, 'Z____');
    await guess(page, 'EBRA');
    await expect(heading(page, 'You win!')).toBeVisible();
    await page.goto(at(server, `r/${stored('seat-requests')[0].code}`));
    await expect(shown(page, 'You have asked Eve for a seat')).toBeVisible();
  });

  await test.step('a game on the device', async () => {
    await page.goto(at(server));
    await link(/Solo, offline/).click();
    await expectBoard(page, 'A____A__A');
    await guess(page, 'USTRLI');
    await expect(heading(page, 'You win!')).toBeVisible();
  });

  await test.step('homework that is half done', async () => {
    await page.goto(at(server, `h/${stored('homework')[0].id}`));
    await expect(title(page, 'Word 2 of 2')).toBeVisible();
    await expect(page.getByRole('img', { name: 'Wrong guesses: Z' })).toBeVisible();
    await finishHomework(page, { words: ['cat', 'horse'] });
  });

  await test.step('the teacher’s keys, here and through the private link', async () => {
    const elsewhere = await person();
    await page.goto(at(server, 'teach'));
    await elsewhere.goto(at(server, `teach#${stored('keyring').secret}`));
    for (const teacher of [page, elsewhere]) {
      await expect(teacher.getByRole('link', { name: /^Week 2/ })).toBeVisible();
      await teacher
        .getByRole('link', { name: new RegExp(`^Animals.*${stored('keyring').items[1].id}`) })
        .click();
      await expect(reportRow(teacher, 'Jo')).toContainText('1/1');
      await teacher.goBack();
      await teacher.locator('a[href*="/homework/"]').click();
      await expect(reportRow(teacher, 'Kit')).toContainText('1/2');
      await expect(reportRow(teacher, 'Ada')).toContainText('2/2');
    }
  });

  await test.step('challenges that were set, played and forgotten', async () => {
    await page.goto(at(server, 'challenge'));
    await expect(link(/Cy.*Solved with 1 miss/)).toBeVisible();
    await link(/^Your phrase of 5 letters/).click();
    await expect(page.getByRole('listitem')).toHaveText(['Ben Solved with 1 miss']);
    await page.goto(at(server, `c/${stored('forgotten-challenges')[0].id}`));
    await expect(shown(page, /will see this as a second try/)).toBeVisible();
  });

  await test.step('the dailies, and the language that was chosen for them', async () => {
    await page.goto(at(server, 'daily'));
    await expect(page.getByRole('img', { name: 'Wrong guesses: X' })).toBeVisible();
    await page.goto(at(server, 'daily/en'));
    await expect(shown(page, 'Solved with 1 miss')).toBeVisible();
  });

  await test.step('a draft, and the settings of a new room', async () => {
    await page.goto(at(server, 'lists'));
    await expect(page.getByLabel('Type or paste')).toHaveValue('yacht\nrhythm');
    await page.goto(at(server));
    await withFriends(page, 'A group');
    await unfold(page);
    await expect(page.getByLabel('Your name')).toHaveValue('Ada');
    await expect(page.getByLabel('Seats for suspects')).toHaveValue('4');
  });
});
