import { expectAccessible } from './checks.ts';
import { button, guess, key, shown, unfold } from './moves.ts';
import { KEEPS, lettersOf, openLine, playSolo, savedRoom, visit, win } from './offline.ts';
import { test as base, expect, PHONE } from './stage.ts';

const test = base.extend({
  async line({ server }, use) {
    const line = await openLine(server);
    await use(line);
    line.close();
  },
  /** A phone that has visited once. */
  async phone({ person, line }, use) {
    const page = await person({ ...PHONE, ...KEEPS });
    await visit(page, line.url);
    await use(page);
  },
});

async function rememberOptions(page, options) {
  await page.evaluate((kept) => localStorage.setItem('hangman/setup-solo', JSON.stringify(kept)), options);
  await page.reload();
}

test('after one visit solo plays with no network, outlives a refresh and counts', { tag: '@extra' }, async ({
  phone,
  line,
}) => {
  line.state = 'cut';
  await phone.context().setOffline(true);
  await phone.reload();
  await playSolo(phone);
  await expect(phone.getByRole('banner').getByText('this game is on your device')).toBeVisible();
  const [first] = await lettersOf(phone);
  await guess(phone, first);
  await phone.reload();
  await expect(key(phone, first)).not.toHaveAccessibleName(first);
  await expectAccessible(phone);

  const other = await phone.context().newPage();
  await other.goto(phone.url());
  await win(other, [first]);
  await other.close();
  await expect(phone.locator('[data-result]')).toBeVisible();
  await button(phone, /^Review/).click();
  await expect(phone.getByRole('dialog').locator('[data-board]')).toBeVisible();
  await expect(button(phone, /^Copy/)).toBeHidden();

  await phone.goto(line.url);
  const record = await phone.evaluate(() => JSON.parse(localStorage.getItem('hangman/record')));
  expect(record).toMatchObject({ wins: 1, losses: 0 });
  await phone.getByRole('link', { name: /Solo, offline/ }).click();
  await button(phone, 'Next word').click();
  await expect(phone.getByRole('heading', { name: 'Round 2' })).toBeVisible();
});

test('solo uses the server while it answers, and the device when it fails or hangs', async ({
  phone,
  line,
}) => {
  await playSolo(phone);
  expect(await savedRoom(phone)).toBeUndefined();
  for (const state of ['bad gateway', 'silent']) {
    line.state = state;
    await phone.goto(line.url);
    await playSolo(phone);
    expect(phone.url()).toContain((await savedRoom(phone)).code);
  }
});

test('a solo game that loses its server offers one on the device, after a refresh too', {
  tag: '@extra',
}, async ({ phone, line }) => {
  await playSolo(phone);
  const onServer = phone.url();
  line.state = 'cut';
  await phone.context().setOffline(true);
  for (const arrive of [() => {}, () => phone.goto(onServer)]) {
    await arrive();
    await button(phone, 'New game offline').click();
    await expect(phone).not.toHaveURL(onServer);
    await win(phone);
  }
});

test('options that the device can play are kept, and one that it cannot never blocks', {
  tag: '@extra',
}, async ({ phone, line }) => {
  line.state = 'cut';
  const clever = { judge: 'clever', length: 5, misses: 9, picture: 'snowman' };
  await rememberOptions(phone, clever);
  await playSolo(phone);
  await guess(phone, 'EA');
  const { settings, round } = await savedRoom(phone);
  expect(settings).toMatchObject(clever);
  expect(round.play.phrase).toMatch(/^[^ea]{5}$/i);

  await phone.goto(line.url);
  await rememberOptions(phone, { list: 'animals', difficulty: 'hard' });
  await playSolo(phone);
  expect(await savedRoom(phone)).toMatchObject({
    source: { listName: 'Animals' },
    settings: { difficulty: 'hard' },
  });

  await phone.goto(line.url);
  await rememberOptions(phone, { list: 'someones-own-list', length: 59, misses: 4 });
  await playSolo(phone);
  await expect(phone.getByRole('banner').getByText('not available offline')).toBeVisible();
  expect((await savedRoom(phone)).settings).toMatchObject({ list: null, misses: 4 });

  await button(phone, 'Room and players').click();
  await expect(button(phone, /^Invite/)).toBeHidden();
  await button(phone, 'Settings').click();
  await unfold(phone);
  await phone
    .getByLabel('List', { exact: true })
    .selectOption({ label: await phone.getByText(/^Films/).textContent() });
  await button(phone, /^Save/).click();
  await expect.poll(async () => (await savedRoom(phone)).source.listName).toBe('Films');
});

test('what needs the server says so', { tag: '@extra' }, async ({ phone, line }) => {
  line.state = 'cut';
  for (const path of ['daily', 'r/CD25FG', 'c/some-challenge', 'l/some-list']) {
    await phone.goto(line.url + path);
    await expect(shown(phone, 'This needs the server'), path).toBeVisible();
  }
});

test('keeping the app waits for the first press to be answered', { tag: '@extra' }, async ({
  person,
  line,
}) => {
  const page = await person(KEEPS);
  await page.addInitScript(() => {
    // The press's hold on the line lasts until the test ends it, however slow the machine.
    const request = navigator.locks.request.bind(navigator.locks);
    const ended = new Promise((resolve) => Object.assign(window, { endPress: resolve }));
    navigator.locks.request = (name) => request(name, () => ended);
  });
  await page.goto(line.url);
  await playSolo(page);
  const waiting = () => page.evaluate(async () => (await navigator.locks.query()).pending.length);
  await expect.poll(waiting).toBe(1);
  const hasDictionary = () => line.asked.some((path) => path.includes('/dictionary-'));
  expect(hasDictionary()).toBe(false);
  await page.evaluate(() => window.endPress());
  await expect.poll(hasDictionary).toBe(true);
});

test('a category in order goes on from where the server left it, and is reviewed as a category', {
  tag: '@extra',
}, async ({ phone, line }) => {
  await rememberOptions(phone, { list: 'countries', order: 'sequential' });
  await playSolo(phone);
  await guess(phone, 'A');
  line.state = 'cut';
  await phone.goto(line.url);
  await playSolo(phone);
  expect((await savedRoom(phone)).round.play.phrase).toBe('Australia');
  await win(phone);
  await button(phone, /^Review/).click();
  await expect(phone.getByRole('dialog')).toContainText('among the entries of the list “Countries”');
});
