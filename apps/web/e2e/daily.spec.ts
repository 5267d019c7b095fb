import { inDatabase } from '../../server/test/stores.ts';
import { expectAccessible, overflowOf } from './checks.ts';
import { at, button, expectBoard, guess, shown } from './moves.ts';
import { blockStorage, copied, expireRooms, heading, invitationOf, plainHttp } from './puzzles.ts';
import { expect, PHONE, test } from './stage.ts';

// These two zones are 26 hours apart, so their dates always differ.
const [WEST, EAST] = ['Etc/GMT+12', 'Etc/GMT-14'];
const dateIn = (timeZone) => new Date().toLocaleDateString('en-CA', { timeZone });
const dayAfter = (date) => new Date(Date.parse(date) + 86_400_000).toISOString().slice(0, 10);
const [TODAY, TOMORROW] = [dateIn(WEST), dayAfter(dateIn(WEST))];

/** A server whose word is `walnut` in the west, and `pigeon` on the days after. */
async function withDailies(ownServer) {
  const server = await ownServer();
  const words = { [TODAY]: 'walnut', [TOMORROW]: 'pigeon', [dayAfter(TOMORROW)]: 'pigeon' };
  const rows = Object.entries(words).map((row) => ["INSERT INTO dailies VALUES ('en', ?, ?)", ...row]);
  await inDatabase(server.db, (db) => db.write(...rows));
  return server;
}

test('the daily is one attempt: returning resumes it, and then shows its result', async ({
  person,
  ownServer,
}) => {
  const server = await withDailies(ownServer);
  const page = await person({ ...PHONE, timezoneId: WEST });
  await page.goto(at(server));
  await page.getByRole('link', { name: /Daily puzzle/ }).click();
  await guess(page, 'AE');
  await expectAccessible(page);
  await expect(page).toHaveURL(at(server, 'daily'));

  const tab = await page.context().newPage();
  await tab.goto(at(server, 'daily'));
  await expectBoard(tab, '_A____');
  await guess(tab, 'WLNUT');
  await expect(button(tab, 'Copy result')).toBeFocused();
  await expect(shown(tab, /Next puzzle in .*\d+ min/)).toBeVisible();
  await expectAccessible(tab);

  await page.goto(at(server));
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Daily Solved with 1 miss' }).click();
  await expect(heading(page, 'You win!')).toBeVisible();
  await expect(page.getByRole('img', { name: '6 hits and 1 miss' })).not.toBeEmpty();
  expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
  await button(page, 'Review the round').click();
  await expect(page.getByRole('table')).toBeVisible();
  await expect(button(page, /link to this review/)).toBeHidden();
});

test('the word follows the player’s own calendar', { tag: '@extra' }, async ({ person, ownServer }) => {
  const server = await withDailies(ownServer);
  for (const [timezoneId, board] of [
    [WEST, '___N__'],
    [EAST, '_____N'],
  ]) {
    const page = await person({ timezoneId });
    await page.goto(at(server, 'daily'));
    await guess(page, 'N');
    await expectBoard(page, board);
  }
});

test('at midnight the next puzzle is offered, and solving it makes a streak', { tag: '@extra' }, async ({
  person,
  ownServer,
}) => {
  const server = await withDailies(ownServer);
  const page = await person({ timezoneId: 'UTC' });
  await page.clock.setFixedTime(`${TODAY}T22:30:00Z`);
  await page.goto(at(server, 'daily'));
  await guess(page, 'WALNUT');
  await expect(shown(page, 'Next puzzle in 1 h 30 min.')).toBeVisible();
  await page.clock.setFixedTime(`${TOMORROW}T00:00:01Z`);
  await button(page, 'Play the new puzzle').click();
  await expectBoard(page, '______');
  await guess(page, 'PIGEON');
  await expect(shown(page, 'Solved 2 of 2, 2 days running.')).toBeVisible();
});

test('on plain http with storage blocked, it survives a refresh and copies a result without spoilers', async ({
  person,
  ownServer,
}) => {
  const server = await withDailies(ownServer);
  const page = await person({ timezoneId: WEST });
  await blockStorage(page);
  await page.goto(plainHttp(server, 'daily'));
  await guess(page, 'AEIO');
  await page.reload();
  await expectBoard(page, '_A____');
  await guess(page, 'TSRD');
  await expect(page.getByRole('img', { name: '2 hits and 6 misses' })).toHaveText('🟩❌❌❌🟩❌❌❌');
  expect((await copied(page, 'Copy result')).split('\n')).toEqual([
    expect.stringMatching(/^Hangman daily, \d+ \w+ \d{4}$/),
    '🟩❌❌❌🟩❌❌❌',
    'Not solved',
    expect.stringMatching(/^http:.*\/daily\/en$/),
  ]);
});

test('where the browser can share, the result goes to its share sheet', async ({ person, ownServer }) => {
  const server = await withDailies(ownServer);
  const page = await person({ timezoneId: WEST });
  await page.addInitScript(() => {
    navigator.share = async ({ text }) => Object.assign(window, { shared: text });
  });
  await page.goto(at(server, 'daily'));
  await guess(page, 'WALNUT');
  await expect(shown(page, '🟩'.repeat(6))).toBeVisible();
  await button(page, 'Share').click();
  expect(await page.evaluate(() => window.shared)).toContain(`${'🟩'.repeat(6)}\nSolved without a miss`);
});

test('a room that the server has lost does not cost the day’s puzzle', async ({ person, ownServer }) => {
  const server = await withDailies(ownServer);
  const page = await person({ timezoneId: WEST });
  await page.goto(at(server, 'daily'));
  await guess(page, 'A');
  await page.goto('about:blank');
  await expireRooms(server);
  await page.goto(at(server, 'daily'));
  await expectBoard(page, '______');
});

test('a device with the wrong date is told so', async ({ person, server }) => {
  const page = await person();
  await page.clock.setFixedTime('2001-06-15T12:00:00Z');
  await page.goto(at(server, 'daily'));
  await expect(page.getByRole('alert')).toContainText('check the date on your device');
  await expectAccessible(page);
});

test('an invitation from the daily gives a friend their own try', { tag: '@extra' }, async ({
  person,
  ownServer,
}) => {
  const server = await withDailies(ownServer);
  const [page, friend] = [await person({ timezoneId: WEST }), await person({ timezoneId: WEST })];
  await page.goto(at(server, 'daily'));
  await guess(page, 'WALNUT');
  await friend.goto(await invitationOf(page));
  await expectBoard(friend, '______');
  await guess(friend, 'N');
  await expectBoard(friend, '___N__');
});

test('a daily begun before midnight survives a reload after it, and another tab asks', {
  tag: '@extra',
}, async ({ person, ownServer }) => {
  const server = await withDailies(ownServer);
  const page = await person({ timezoneId: 'UTC' });
  await page.clock.setFixedTime(`${TODAY}T23:59:00Z`);
  await page.goto(at(server, 'daily'));
  await guess(page, 'WA');
  await page.clock.setFixedTime(`${TOMORROW}T00:01:00Z`);
  await page.reload();
  await expectBoard(page, 'WA____');

  const tab = await page.context().newPage();
  await tab.goto(at(server, 'daily'));
  await expect(heading(tab, 'Yesterday’s puzzle is not finished')).toBeVisible();
  await button(tab, 'Finish it').click();
  await guess(tab, 'LNUT');
  await button(tab, 'Play the new puzzle').click();
  await guess(tab, 'N');
  await expectBoard(tab, '_____N');
});

test('a result has its marks though requests fail, and the spread of the dailies before it', async ({
  person,
  ownServer,
}) => {
  const server = await withDailies(ownServer);
  const page = await person({ ...PHONE, timezoneId: WEST });
  const scores = [{ won: true, misses: 1 }, { won: true, misses: 4 }, { won: false, misses: 6 }, undefined];
  const past = scores.map((score, day) => ({
    id: `2020-01-0${day + 1}`,
    code: `OLD${day}`,
    token: 'old',
    score,
  }));
  await page.goto(at(server, 'healthz'));
  await page.evaluate((kept) => localStorage.setItem('hangman/dailies', JSON.stringify(kept)), past);
  await page.goto(at(server, 'daily'));
  await guess(page, 'WE');
  await page.route(/\/api\//, (route) => route.abort());
  await guess(page, 'ALNUT');
  await expect(page.getByRole('img', { name: '6 hits and 1 miss' })).toHaveText('🟩❌🟩🟩🟩🟩🟩');
  await expect.poll(() => overflowOf(page)).toEqual({ across: 0, down: 0 });
  await button(page, 'Solved 3 of 5.').click();
  await expect(page.getByRole('table').getByRole('cell')).toHaveText(['0', '2', '0', '0', '1', '0', '1']);
  await expect(page.locator('tr[aria-current] th')).toHaveText('1 miss');
  await expectAccessible(page);
});
