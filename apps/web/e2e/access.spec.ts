import { expectAccessible } from './checks.ts';
import {
  at,
  button,
  enterUntilGone,
  guess,
  host,
  hostClass,
  join,
  ONWARD,
  setPhrase,
  shown,
  unfold,
  withFriends,
} from './moves.ts';
import { expect, PHONE, test } from './stage.ts';

/** Presses Tab until the focus is on the control with this name. */
async function tabTo(page, role, name) {
  const focused = page.getByRole(role, { name }).and(page.locator(':focus'));
  for (let presses = 0; presses < 60 && (await focused.count()) === 0; presses++)
    await page.keyboard.press('Tab');
  await expect(focused).toHaveCount(1);
}

test('a whole round is played by keyboard, from accessible names and live regions alone', async ({
  person,
  server,
}) => {
  const [ada, ben] = [await person(), await person()];
  const heard = (page) => expect(page.locator('[aria-live=polite] > :last-child').first());
  await ben.goto(at(server, `r/${await host(ada, server)}`));
  await ben.getByRole('heading', { name: 'Join Ada’s room' }).waitFor();
  await tabTo(ben, 'textbox', 'Your name');
  await ben.keyboard.type('Ben\n');
  await heard(ben).toHaveText('Round 1. Waiting for Ada to choose a phrase.');
  await heard(ada).toHaveText('Ben joined.');

  await expect(ada.getByRole('textbox', { name: 'Secret phrase' })).toBeFocused();
  await ada.keyboard.type('Hangman\n');
  await heard(ben).toHaveText(
    `Round 1. 7 letters: ${'blank, '.repeat(6)}blank. 6 misses left. Your move: pick a letter.`,
  );
  await expect(ben.getByRole('textbox', { name: 'Type a letter' })).toBeFocused();

  await ben.keyboard.press('e');
  await heard(ben).toHaveText('Your guess of E is incorrect. Added Head! 5 misses left.');
  await heard(ada).toHaveText('Ben’s guess of E is incorrect. Added Head! 5 misses left.');
  await ben.keyboard.press('e');
  await heard(ben).toHaveText('The letter E has already been tried.');
  await tabTo(ben, 'button', /^A$/);
  await ben.keyboard.press('Enter');
  const board = '7 letters: blank, A, blank, blank, blank, A, blank';
  await heard(ben).toHaveText(`There are 2 of the letter A. 5 misses left. ${board}.`);
  await expect(ben.getByRole('button', { name: 'A, hit' })).toBeFocused();
  await expect(ben.getByRole('img', { name: board })).toHaveCount(1);
  expect(await ben.getByRole('main').ariaSnapshot()).not.toContain('_');

  const state = `Round 1. ${board}. Turn 2. 5 misses left. Wrong guesses: E. Letters left: B, C, D, F,`;
  await ben.keyboard.press('?');
  await heard(ben).toContainText(state);
  await tabTo(ada, 'button', 'Read out the state');
  await ada.keyboard.press('Enter');
  await heard(ada).toContainText(state);

  await ben.keyboard.type('hngm');
  await heard(ben).toHaveText('There is 1 of the letter M. You win! The phrase was Hangman.');
  await expect(ben.getByRole('button', { name: ONWARD })).toBeFocused();
  await enterUntilGone(ben, ONWARD);
  await heard(ben).toHaveText('Round 2. Choose a phrase.');
  await expect(ben.getByRole('textbox', { name: 'Secret phrase' })).toBeFocused();
  await heard(ada).toHaveText('Round 2 has begun.');
});

test('axe finds nothing on the home page, its dialogs and the dead ends', async ({ person, server }) => {
  const page = await person(PHONE);
  await host(page, server);
  await page.goto(server.url);
  await expectAccessible(page);
  for (const opener of ['Friends', 'Preferences']) {
    await button(page, opener).click();
    await page.getByRole('dialog').waitFor();
    await expectAccessible(page);
    await button(page, 'Close').click();
  }
  for (const open of [
    () => button(page, 'Options for solo').click(),
    () => withFriends(page, 'A group'),
    () => withFriends(page, 'Play the computer'),
    () => hostClass(page),
  ]) {
    await open();
    await unfold(page);
    await expect(shown(page, /entries of/)).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Close').click();
  }
  for (const [path, heading] of [
    ['r/BCDFGH', 'There is no such room'],
    ['nowhere', 'There is no such page'],
  ]) {
    await page.goto(at(server, path));
    await expect(page.getByRole('heading', { name: heading })).toBeVisible();
    await expectAccessible(page);
  }
});

for (const [size, options] of Object.entries({ phone: PHONE, desktop: {} })) {
  test(`axe finds nothing in a room on a ${size}, in any role`, async ({ person, server }) => {
    const [ada, ben, watcher] = [await person(options), await person(options), await person(options)];
    const code = await host(ada, server, { misses: 2 });
    await ada.getByLabel('Secret phrase').fill('jazz');
    await expect(shown(ada, /about .* misses/)).toBeVisible();
    await expectAccessible(ada);
    await ben.goto(at(server, `r/${code}`));
    await ben.getByLabel('Your name').waitFor();
    await expectAccessible(ben);
    await join(ben, server, code, 'Ben');
    await expectAccessible(ben);

    await watcher.goto(at(server, `r/${code}/watch`));
    await setPhrase(ada, 'jazz', 'Music');
    await guess(ben, 'AE');
    await button(ada, 'Show phrase').click();
    for (const page of [ada, ben, watcher]) await expectAccessible(page);

    const dialogs =
      size === 'phone'
        ? [
            [ada, 'Room and players'],
            [ada, 'Settings'],
          ]
        : [
            [ben, /^Solve/],
            [ada, /invite/],
          ];
    for (const [page, opener] of dialogs) {
      await button(page, opener).click();
      await expectAccessible(page);
    }
    await ben.keyboard.press('Escape');
    await guess(ben, 'T');
    await ada.reload();
    await button(ada, ONWARD).waitFor();
    for (const page of [ada, ben]) await expectAccessible(page);
    await button(ben, 'Stop playing').click();
    await ben.getByRole('heading', { name: 'Thanks for playing!' }).waitFor();
    await expectAccessible(ben);
  });
}
