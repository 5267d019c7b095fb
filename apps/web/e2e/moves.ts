import { expect } from '@playwright/test';

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });

/** The button that leads on from a result. */
export const ONWARD = /^(Next word|Next round|Your turn)$/;

export const board = (page) => page.locator('main [data-board]').first();

export const key = (page, letter) => button(page, new RegExp(`^${letter}(,|$)`));

/** The text that can be seen, as opposed to its copy in the live region. */
export const shown = (page, text) => page.getByRole('main').getByText(text).first();

export const at = (server, path = '') => new URL(path, server.url.replace(/\/?$/, '/')).href;

/** From the home page, opens the form of a way to play with friends. */
export async function withFriends(page, way = 'Two of us') {
  await button(page, 'Friends').click();
  await button(page, new RegExp(`^${way}`)).click();
}

/** From the home page, opens the form of a class. */
export async function hostClass(page) {
  await page.getByRole('link', { name: 'Teachers' }).click();
  await button(page, 'Host a class').click();
}

export const unfold = (page) => page.getByText('All settings', { exact: true }).click();

/** Makes a room over HTTP, and opens it in its creator's seat. Gives the code. */
export async function host(page, server, { name = 'Ada', role = 'judge', ...settings } = {}) {
  const response = await page.request.post(at(server, 'api/rooms'), { data: { name, role, settings } });
  expect(response.status(), await response.text()).toBe(201);
  const seat = await response.json();
  await page.goto(at(server, 'healthz'));
  await page.evaluate((kept) => localStorage.setItem('hangman/seats', JSON.stringify([kept])), seat);
  await page.goto(at(server, `r/${seat.code}`));
  await expect(page.getByRole('heading', { name: /^Round/ })).toBeVisible();
  return seat.code;
}

export async function join(page, server, code, name, seat = 'Join as a suspect') {
  await page.goto(at(server, `r/${code}`));
  await page.getByLabel('Your name').fill(name);
  await button(page, seat).click();
  await expect(page.getByRole('heading', { name: /^Round/ })).toBeVisible();
}

/** Gives up a seat by a button that asks first. */
export async function leave(page, by = 'Leave') {
  await button(page, by).click();
  await button(page.getByRole('dialog'), 'Leave').click();
}

/** Gives the tab that it opens in. */
export async function openProjector(teacher) {
  const [wall] = await Promise.all([
    teacher.context().waitForEvent('page'),
    teacher.getByRole('link', { name: 'Projector' }).click(),
  ]);
  return wall;
}

export async function setPhrase(page, phrase, clue = '') {
  await page.getByLabel('Secret phrase').fill(phrase);
  if (clue) await page.getByLabel('Clue (optional)').fill(clue);
  await button(page, 'Set the phrase').click();
  await expect(page.getByLabel('Secret phrase')).toBeHidden();
}

/** Starts a round of a known phrase on one page, which then guesses it. */
export async function playAlone(page, server, phrase, { clue = '', ...settings } = {}) {
  const code = await host(page, server, { oneScreen: true, ...settings });
  await setPhrase(page, phrase, clue);
  return code;
}

/** Taps keys of the on-screen keyboard, each once the last is answered. */
export async function guess(page, letters) {
  for (const letter of letters) {
    await key(page, letter).click();
    await expect(button(page, /, sending/)).toBeHidden();
  }
}

/** The board as it is drawn: `_A___A_`. */
export function expectBoard(page, expected) {
  const read = () =>
    board(page).evaluate((element) =>
      [...element.querySelectorAll('[data-word]')]
        .map((word) =>
          [...word.querySelectorAll('[data-place]')].map((place) => place.textContent || '_').join(''),
        )
        .join(' '),
    );
  return expect.poll(read).toBe(expected);
}

/** A button that took the focus by itself ignores Enter at first. */
export function enterUntilGone(page, name) {
  return expect(async () => {
    if (await button(page, name).isVisible()) await page.keyboard.press('Enter');
    await expect(button(page, name)).toBeHidden({ timeout: 500 });
  }).toPass();
}
