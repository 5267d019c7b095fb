import { writeFileSync } from 'node:fs';
import { expectAccessible, overflowOf } from './checks.ts';
import { at, button, guess, host, key, playAlone, shown, unfold } from './moves.ts';
import { KEEPS, lettersOf, openLine, playSolo, visit, win } from './offline.ts';
import { expect, PHONE, test } from './stage.ts';

const lives = (page, count) => page.getByRole('img', { name: `Lives left: ${count}` });
const select = (page, label) => page.getByLabel(label, { exact: true });
const radio = (page, name) => page.getByRole('radio', { name });

async function skip(page) {
  await button(page, 'Room and players').click();
  await button(page, 'Skip round').click();
  await button(page.getByRole('dialog', { name: 'Skip this round?' }), 'Skip round').click();
}

test('a run ends on its summary, and the home page keeps its score and its options', async ({
  person,
  ownServer,
}, info) => {
  writeFileSync(info.outputPath('phrases.txt'), 'ox\n');
  const server = await ownServer(['--phrases', info.outputPath('phrases.txt')]);
  const page = await person(PHONE);
  await page.addInitScript(() => {
    navigator.vibrate = () => (window.taps = (window.taps ?? 0) + 1);
  });
  await page.goto(at(server));
  await playSolo(page);
  await expect(lives(page, 3)).toBeVisible();
  await button(page, 'Sound').click();
  await guess(page, 'OX');
  await expect.poll(() => page.evaluate(() => window.taps)).toBe(3);
  const score = Number((await shown(page, /^\+\d+$/).textContent()).slice(1));
  for (const left of [2, 1]) {
    await button(page, 'Next word').click();
    await skip(page);
    await expect(lives(page, left)).toBeVisible();
  }
  await button(page, 'Next word').click();
  await guess(page, 'A');
  await page.reload();

  await button(page, 'Room and players').click();
  await button(page, 'Settings').click();
  await radio(page, 'Relaxed').check();
  await expect(page.getByRole('dialog', { name: 'Solo game' })).not.toContainText(/room|chat|watch/i);
  await button(page, 'Save settings').click();
  await expect(page.getByRole('banner').getByText('start with the next round')).toBeVisible();
  await guess(page, 'BCDEF');
  await expect(page.locator('[data-run-summary]')).toHaveText(
    new RegExp(`Score: ${score} A new best score!Words missed: ox`),
  );
  expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
  await expectAccessible(page);
  await button(page, 'Play again').click();
  await expect(shown(page, '10 misses left')).toBeVisible();

  await page.goto(at(server));
  await expect(shown(page, `Best score: ${score}`)).toBeVisible();
  await expect(page.getByRole('definition')).toHaveText(['1', '1', '0', '1']);
  await playSolo(page);
  await expect(shown(page, '10 misses left')).toBeVisible();
  await expect(lives(page, '')).toBeHidden();
});

test('a run plays offline, and a new one asks before it ends a streak', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const line = await openLine(server);
  const page = await person({ ...PHONE, ...KEEPS });
  await visit(page, line.url);
  line.state = 'cut';
  await playSolo(page);
  await expect(page.locator('[data-clues]')).toBeVisible();
  await win(page);
  await page.goto(line.url);
  await expect(shown(page, /^Best score: [1-9]/)).toBeVisible();

  line.state = 'up';
  await host(page, line, { role: 'suspect', judge: 'file' });
  await guess(page, 'E');
  line.state = 'cut';
  await page.reload();
  await button(page, 'New game offline').click();
  await expect(page.getByRole('dialog')).toContainText('ends your streak');
  await button(page.getByRole('dialog'), 'New game offline').click();
  await expect(lives(page, 3)).toBeVisible();
  expect(await lettersOf(page)).not.toEqual([]);
  line.close();
});

test('the form keeps a learner’s words, and offers no handful', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const page = await person();
  await page.goto(at(server));
  await button(page, 'Options for solo').click();
  await select(page, 'Language to guess in').selectOption('es');
  await radio(page, 'Tricky').check();
  await expect(page.getByText('It shows no pictures or clues.')).toBeVisible();
  await expect(select(page, 'List')).toHaveValue('vocabulary-es');
  await radio(page, 'Classic').check();
  await expect(select(page, 'List')).toHaveValue('vocabulary-es');
  await select(page, 'Language to guess in').selectOption('en');
  await select(page, 'List').selectOption('animals');
  await unfold(page);
  await expect(select(page, 'Length').getByText('12 letters')).toHaveCount(0);
  await select(page, 'Length').selectOption('7');
  await expect(page.getByText(/^Entries that fit: \d\d?$/)).toBeVisible();
});

test('the globe keeps a half-played daily, and the home page leads back to it', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const page = await person();
  await page.goto(at(server, 'daily'));
  await guess(page, 'E');
  await page.goto(at(server, 'daily?lang=de'));
  await expect(button(page, /^E, /)).toBeVisible();
  await page.getByRole('banner').getByRole('link').click();
  await page.getByRole('link', { name: /· English/ }).click();
  await expect(button(page, /^E, /)).toBeVisible();
});

test('a key shows the other letters that it opens', { tag: '@extra' }, async ({ person, server }) => {
  const page = await person(PHONE);
  await playAlone(page, server, 'ذئب', { language: 'ar' });
  await expect(key(page, 'ي')).toHaveAccessibleDescription('ي ئ');
  await expect(key(page, 'ي').locator('[data-opens="ئ"]')).toBeVisible();
});
