import { expectAccessible, overflowOf } from './checks.ts';
import { at, button, guess, unfold } from './moves.ts';
import { KEEPS, openLine, playSolo, savedRoom, visit } from './offline.ts';
import { expect, PHONE, test } from './stage.ts';

const clues = (page) => page.locator('[data-clues]');
const select = (page, label) => page.getByLabel(label, { exact: true });

test('another language leads to words with meanings, and a look-alike waits for the end', async ({
  person,
  server,
}) => {
  const page = await person(PHONE);
  await page.goto(at(server));
  await button(page, 'Options for solo').click();
  await select(page, 'Language to guess in').selectOption('es');
  await expect(select(page, 'List')).toHaveValue('vocabulary-es');
  await select(page, 'Level').selectOption('Level 1: first words');
  await select(page, 'Language to guess in').selectOption('de');
  await expect(select(page, 'Level')).toHaveValue('vocabulary-de-1');
  await unfold(page);
  await select(page, 'Order').selectOption('sequential');
  await page.getByRole('dialog').locator('[type=submit]').click();

  await expect(clues(page).locator('bdi')).toHaveText([
    'People and the body',
    'Much like the word in your language',
  ]);
  expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
  await guess(page, 'DERMAN');
  await expect(page.locator('[data-result]')).toContainText('der Mann');
  await expect(clues(page).locator('bdi')).toHaveText('man');
  await button(page, 'Next word').click();
  await expect(clues(page).locator('bdi')).toHaveText('woman');
  await expect(clues(page).getByRole('img')).toBeHidden();
  await expectAccessible(page);
});

test('a level of another language plays offline', { tag: '@extra' }, async ({ person, server }) => {
  const line = await openLine(server);
  const page = await person({ ...PHONE, ...KEEPS });
  await visit(page, line.url);
  const options = JSON.stringify({ list: 'vocabulary-es-2', order: 'sequential' });
  await page.evaluate((kept) => localStorage.setItem('hangman/setup-solo', kept), options);
  line.state = 'cut';
  await page.reload();
  await playSolo(page);
  expect((await savedRoom(page)).round.play.phrase).toBe('el hijo');
  await expect(clues(page).locator('bdi')).toHaveText('son');
  line.close();
});
