import { at, button, expectBoard, guess, host, key, setPhrase, withFriends } from './moves.ts';
import { blockStorage, heading } from './puzzles.ts';
import { expect, PHONE, test } from './stage.ts';

const dialogs = (page) => page.locator('dialog[open]');

/** How many entries lie behind this one in the tab's history. */
const behind = (page) => page.evaluate(() => navigation.currentEntry.index);

async function startOneScreen(page, server) {
  await page.goto(server.url);
  await withFriends(page, 'Share one screen');
  await button(page, 'Start').click();
  await setPhrase(page, 'ox');
}

test('Back closes a dialog, even on the first page of a visit', async ({ person, server }) => {
  const page = await person(PHONE);
  await page.goto(server.url);
  await button(page, 'Friends').click();
  await expect(dialogs(page)).toHaveCount(1);
  await page.goBack();
  await expect(dialogs(page)).toHaveCount(0);
  await expect(button(page, 'Friends')).toBeFocused();
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});

test('Back closes one dialog at a time, and then leaves the room', async ({ person, server }) => {
  const page = await person(PHONE);
  await startOneScreen(page, server);
  await button(page, 'Room and players').click();
  await button(page, 'Skip round').click();
  for (const left of [1, 0]) {
    await page.goBack();
    await expect(dialogs(page)).toHaveCount(left);
    await expectBoard(page, '__');
  }
  await page.goBack();
  await expect(button(page, 'Play solo')).toBeVisible();
  expect(await behind(page)).toBe(0);
});

test('a dialog that closes another way leaves nothing to go back through', async ({ person, server }) => {
  const page = await person(PHONE);
  await startOneScreen(page, server);
  async function skip() {
    await button(page, 'Skip round').click();
    await button(dialogs(page).last(), 'Skip round').click();
  }
  for (const close of [
    () => page.keyboard.press('Escape'),
    () => button(page, 'Close').click(),
    () => page.touchscreen.tap(2, 2),
    () => page.reload(),
    skip,
  ]) {
    await button(page, 'Room and players').click();
    await close();
    await expect(dialogs(page)).toHaveCount(0);
    await expect.poll(() => behind(page)).toBe(1);
  }
  await page.evaluate(() => navigation.forward().committed.then(() => {}));
  await expect.poll(() => behind(page)).toBe(1);
  await page.goBack();
  await expect(button(page, 'Play solo')).toBeVisible();
});

test('with storage blocked, a seat taken in a dialog outlasts Back and a refresh', async ({
  person,
  server,
}) => {
  const [ada, ben] = [await person(), await person(PHONE)];
  const code = await host(ada, server);
  await setPhrase(ada, 'ox');
  await blockStorage(ben);
  await ben.goto(at(server, `r/${code}/watch`));
  await button(ben, 'Take a suspect’s seat').click();
  await ben.keyboard.type('Ben\n');
  await expect(key(ben, 'O')).toBeVisible();
  await expect(ben).toHaveURL(at(server, `r/${code}`));
  expect(await behind(ben)).toBe(0);

  await button(ben, 'Preferences').click();
  await ben.getByRole('radio', { name: 'Slate' }).check();
  await ben.goBack();
  await ben.reload();
  await expect(ben.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expect(key(ben, 'O')).toBeVisible();
  await button(ben, 'Preferences').click();
  await ben.reload();
  await guess(ben, 'OX');
  await expect(heading(ben, 'You win!')).toBeVisible();
});
