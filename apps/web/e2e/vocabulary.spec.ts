import { expectAccessible, overflowOf } from './checks.ts';
import { at, button, guess, unfold } from './moves.ts';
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
  await button(page, 'Play again').click();
  await expect(clues(page).locator('bdi')).toHaveText('woman');
  await expect(clues(page).getByRole('img')).toBeHidden();
  await expectAccessible(page);
});
