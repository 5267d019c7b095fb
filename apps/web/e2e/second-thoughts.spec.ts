import { writeFileSync } from 'node:fs';
import { expectAccessible } from './checks.ts';
import { at, button, expectBoard, guess, host, join, ONWARD, setPhrase, shown } from './moves.ts';
import { expect, PHONE, test } from './stage.ts';

test('a judge takes a phrase back to correct it, and is asked before a draw drops the clue', {
  tag: '@extra',
}, async ({ person, server }) => {
  const [ada, ben] = [await person(PHONE), await person()];
  await join(ben, server, await host(ada, server, { clock: 120 }), 'Ben');
  for (const page of [ada, ben]) await expect(page.getByRole('timer')).toHaveText(/^In \d+ seconds a phrase/);
  await setPhrase(ada, 'walrsu', 'Tusks');
  await expectBoard(ben, '______');
  await button(ada, 'Take it back').click();
  await expect(shown(ben, 'The judge took the phrase back')).toBeVisible();
  await expect(ada.getByLabel('Secret phrase')).toHaveValue('walrsu');
  await expect(shown(ada, 'Draws come from “Words and phrases”.')).toBeVisible();
  await expectAccessible(ada);
  await button(ada, 'Draw one for me').click();
  await button(ada, 'Cancel').click();
  await expect(ada.getByLabel('Clue (optional)')).toHaveValue('Tusks');
  await button(ada, 'Draw one for me').click();
  await button(ada, 'Draw anyway').click();
  await guess(ben, 'E');
  await expect(button(ada, 'Take it back')).toBeHidden();

  await host(ada, server, { language: 'el' });
  await expect(button(ada, 'Draw one for me')).toHaveAccessibleDescription(/is not in Greek/);
});

test('a guest who stops playing comes back to their score, and to the live round', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const [ada, ben] = [await person(), await person()];
  const code = await host(ada, server, { swap: false });
  await join(ben, server, code, 'Ben');
  await setPhrase(ada, 'ox');
  await guess(ben, 'OX');
  await button(ben, 'Stop playing').click();
  await ben.getByRole('link', { name: 'Back to the start' }).click();
  await expect(button(ben, 'Play solo')).toBeVisible();
  await expect(ben.getByText(code)).toHaveCount(0);
  await button(ada, ONWARD).click();
  await setPhrase(ada, 'yak');
  await join(ben, server, code, 'Ben');
  await expectBoard(ben, '___');
  await expect(ben.getByRole('row', { name: /^Ben/ }).getByRole('cell')).toHaveText(['1', '0', '2']);
});

test('giving up a solo round after a guess ends the streak, whichever way', async ({
  person,
  ownServer,
}, info) => {
  writeFileSync(info.outputPath('phrases.txt'), 'ox\n');
  const server = await ownServer(['--phrases', info.outputPath('phrases.txt')]);
  const page = await person();
  const streak = () => page.evaluate(() => JSON.parse(localStorage.getItem('hangman/record')).streak);
  // With no lives, a skip deals the next word.
  await page.addInitScript(() => localStorage.setItem('hangman/setup-solo', '{"lives":0}'));
  async function start() {
    await page.goto(at(server));
    await button(page, 'Play solo').click();
  }
  async function skip() {
    await button(page, 'Room and players').click();
    await button(page, 'Skip round').click();
    await button(page.getByRole('dialog', { name: 'Skip this round?' }), 'Skip round').click();
    await expect(shown(page, 'The host skipped')).toBeVisible();
  }
  async function walkOut() {
    await button(page, 'Room and players').click();
    await button(page, 'Leave').click();
    await expect(page.getByText('Giving up this round ends your streak.')).toBeVisible();
    await button(page.getByRole('dialog', { name: 'Leave the room?' }), 'Leave').click();
  }
  await start();
  for (const giveUp of [skip, start, walkOut]) {
    await guess(page, 'OX');
    await button(page, ONWARD).click();
    // Before a guess a skip is free.
    if (giveUp === start) await skip();
    await guess(page, 'Z');
    await page.reload();
    await expect(shown(page, '5 misses left')).toBeVisible();
    expect(await streak()).toBe(1);
    await giveUp();
    await expect.poll(streak).toBe(0);
  }
});
