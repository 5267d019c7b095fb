import { expectAccessible } from './checks.ts';
import {
  at,
  board,
  button,
  expectBoard,
  guess,
  host,
  join,
  setPhrase,
  shown,
  unfold,
  withFriends,
} from './moves.ts';
import { expect, PHONE, test } from './stage.ts';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const drawing = (page) => page.locator('main [data-figure]').first();
const codeOf = (page) => page.url().split('/').at(-1);
const saved = (page, name) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `hangman/${name}`);

async function arriveWith(page, server, storage) {
  await page.goto(at(server, 'healthz'));
  await page.evaluate((items) => {
    localStorage.clear();
    for (const [name, value] of Object.entries(items))
      localStorage.setItem(`hangman/${name}`, JSON.stringify(value));
  }, storage);
  await page.goto(server.url);
}

test('the four ways in and the code box are in sight on a phone, in the order of the keyboard', async ({
  person,
  server,
}) => {
  const page = await person({ ...PHONE, viewport: { width: 390, height: 780 } });
  await page.goto(server.url);
  await button(page, 'Preferences').focus();
  for (const control of [
    button(page, 'Play solo'),
    button(page, 'Options for solo'),
    link(page, 'Daily puzzle'),
    button(page, 'Friends'),
    link(page, 'Teachers'),
    button(page, 'Stump the computer'),
    page.getByLabel('Have a code?'),
    button(page, 'Join'),
  ]) {
    await expect(control).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('Tab');
    await expect(control).toBeFocused();
  }
  await expectAccessible(page);
});

test('the home page has no gallows until the device chooses one, and its games follow its choice', async ({
  person,
  server,
}) => {
  const page = await person();
  await page.goto(server.url);
  await expect(drawing(page)).toHaveAttribute('aria-label', /balloon/i);
  await button(page, 'Play solo').click();
  await expect(board(page)).toBeVisible();
  await page.waitForURL(/\/r\//);
  await page.goto(server.url);
  await expect(drawing(page)).toHaveAttribute('aria-label', /balloon/i);
  for (const picture of ['Gallows', 'Snowman']) {
    await button(page, 'Preferences').click();
    await radio(page, picture).check();
    await page.reload();
    await expect(drawing(page)).toHaveAttribute('aria-label', new RegExp(picture, 'i'));
  }
  await link(page, 'Daily puzzle').click();
  await expect(page.getByRole('img', { name: /snowman/ })).toBeVisible();
});

test('nothing remembered blocks solo, and the room says what gave way', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const page = await person();
  for (const [storage, note] of [
    [{ preferences: { name: 'fuck' } }, /name that you used/],
    [{ 'setup-solo': { judge: 'clever', list: 'books' } }, /no room to dodge/],
    [{ 'setup-solo': { list: 'deleted', length: 40 } }, /list is gone/],
    [{ 'setup-solo': { list: 'animals', length: 40 } }, /any length/],
    [{ 'setup-solo': { list: 'animals', language: 'el' } }, /alphabet/],
    [{ 'setup-solo': { suspects: 99 } }, /saved settings/],
  ]) {
    await arriveWith(page, server, storage);
    await button(page, 'Play solo').click();
    await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
    await expect(page.getByRole('banner').getByText(note)).toBeVisible();
  }
});

test('damaged storage blocks no way in', async ({ person, server }) => {
  const page = await person();
  const setup = { picture: 'cake', misses: -1, judge: 7, role: null, length: {}, unheardOf: true };
  const damaged = {
    preferences: { name: 5, picture: 'cake' },
    record: { wins: 'many', counted: 3 },
    keyring: { items: null, unsent: 1 },
    seats: [null],
    dailies: [null],
    ...Object.fromEntries(['solo', 'duel', 'group'].map((mode) => [`setup-${mode}`, setup])),
  };
  for (const enter of [
    () => button(page, 'Play solo').click(),
    () => link(page, 'Daily puzzle').click(),
    () => withFriends(page).then(() => button(page, 'Create room').click()),
  ]) {
    await arriveWith(page, server, damaged);
    await enter();
    await expect(page.getByLabel('Secret phrase').or(button(page, /^Solve/))).toBeVisible();
  }
});

test('a refused name is shown beside its box, and is not remembered', async ({ person, server }) => {
  const page = await person();
  await page.goto(server.url);
  await withFriends(page);
  await page.getByLabel('Your name').fill('fuck');
  await button(page, 'Create room').click();
  await expect(page.getByRole('alert')).toContainText('does not allow that name');
  expect(await saved(page, 'preferences')).toBeNull();
});

test('a list offers only what it can be played with, and only a played game is remembered', async ({
  person,
  server,
}) => {
  const page = await person();
  await page.goto(server.url);
  await button(page, 'Options for solo').click();
  await radio(page, 'Tricky').check();
  await unfold(page);
  await expect(radio(page, 'Clever')).toBeChecked();
  await page.getByLabel('List', { exact: true }).selectOption('books');
  await expect(radio(page, 'Word list')).toBeChecked();
  await expect(radio(page, 'Clever')).toBeHidden();
  await expect(radio(page, 'Tricky')).toBeHidden();
  await expect(page.getByLabel('Alphabet')).toBeHidden();
  expect(await saved(page, 'setup-solo')).toBeNull();
  await radio(page, 'Tough').check();
  await button(page, 'Start with these options').click();
  await expect(shown(page, '4 misses left')).toBeVisible();
  await page.goto(server.url);
  await button(page, 'Play solo').click();
  await expect(shown(page, '4 misses left')).toBeVisible();
});

test('a group gathers before its race, and has seats for a third and a fourth', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const [ada, ben] = [await person(), await person()];
  await ada.goto(server.url);
  await withFriends(ada, 'A group');
  await button(ada, 'Create room').click();
  await expect(ada.getByLabel('Invitation link').first()).toBeVisible();
  for (const name of ['Cy', 'Di'])
    expect(
      (await ada.request.post(at(server, `api/rooms/${codeOf(ada)}/players`), { data: { name } })).status(),
    ).toBe(201);
  await join(ben, server, codeOf(ada), 'Ben');
  await button(ada, /^Start the/).click();
  await guess(ben, 'E');
  await expect(button(ada, 'E')).toBeEnabled();
});

test('the computer plays from the start, as the suspect or as the judge', async ({ person, server }) => {
  const page = await person();
  await page.goto(server.url);
  await withFriends(page, 'Play the computer');
  await radio(page, 'Hard').check();
  await button(page, 'Start').click();
  await setPhrase(page, 'tea');
  await expect(shown(page, /Computer found|You (win|lose)/)).toBeVisible({ timeout: 20_000 });
  await page.goto(server.url);
  await withFriends(page, 'Play the computer');
  await radio(page, 'Suspect').check();
  await button(page, 'Start').click();
  await expect(button(page, /^Solve/)).toBeVisible();
});

test('judge and suspect are explained in an invitation and in a first round', async ({ person, server }) => {
  const [ada, ben] = [await person(), await person()];
  const code = await host(ada, server);
  await expect(shown(ada, 'As judge, you set the phrase')).toBeVisible();
  await ben.goto(at(server, `r/${code}`));
  await expect(shown(ben, 'A suspect guesses the judge’s secret phrase.')).toBeVisible();
  await join(ben, server, code, 'Ben');
  await setPhrase(ada, 'ox');
  await expectBoard(ben, '__');
  await expect(shown(ben, 'You are a suspect')).toBeVisible();
  await guess(ben, 'O');
  await expect(shown(ben, 'You are a suspect')).toBeHidden();
});

test('a move that is due is the first thing on the home page', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const [ada, ben] = [await person(), await person(PHONE)];
  await join(ben, server, await host(ada, server), 'Ben');
  await ben.goto(server.url);
  await setPhrase(ada, 'ox');
  await ben.reload();
  await expect(ben.getByRole('link', { name: /^Your move against Ada/ })).toBeInViewport({ ratio: 1 });
  await expect(button(ben, 'Play solo')).toBeInViewport();
  await expectAccessible(ben);
});
