import { seatBots } from './bots.ts';
import { expectAccessible, overflowOf } from './checks.ts';
import {
  at,
  button,
  expectBoard,
  guess,
  host,
  hostClass,
  join,
  key,
  ONWARD,
  openProjector,
  setPhrase,
  shown,
  unfold,
} from './moves.ts';
import { expect, PHONE, test } from './stage.ts';

const RACE = { classroom: true, race: true, suspects: 100 };
const FITS = { across: 0, down: 0 };

const heard = (page) => page.locator('[aria-live]');
const tile = (page, name) =>
  page.getByRole('region', { name: 'Everyone’s progress' }).getByRole('img', { name });

test('each racer has a board and a result of their own, and follows the host', async ({ person, server }) => {
  const [teacher, jo] = [await person(), await person(PHONE)];
  const code = await host(teacher, server, { ...RACE, chat: true, teams: 2 });
  await join(jo, server, code, 'Jo');
  const [kit] = await seatBots(server, code, ['Kit']);
  await button(teacher, 'Teams').click();
  await teacher.getByLabel('Jo’s team').selectOption('2');
  await teacher.getByLabel('Kit’s team').selectOption('1');
  await expectAccessible(teacher);
  await button(teacher, 'Close').click();
  await expect(shown(jo, 'You are in team 2.')).toBeVisible();
  await setPhrase(teacher, 'banana', 'A fruit that is yellow and bent');

  await guess(jo, 'Z');
  await kit.guess(1, 'n');
  await expect(tile(teacher, 'Kit, 2 of 6 letters, 6 misses left')).toBeVisible();
  await expect(jo.getByRole('img', { name: /Kit is furthest on/ })).toBeVisible();
  await expectBoard(jo, '______');
  await expect(heard(jo)).not.toContainText(/Kit (found|is)/);
  await jo.keyboard.press('?');
  await expect(heard(jo)).toContainText('2 still guessing. Kit is furthest on, with 2 of 6 letters.');
  expect(await overflowOf(jo)).toEqual(FITS);
  for (const page of [jo, teacher]) await expectAccessible(page);

  await jo.keyboard.type('ban');
  await expect(heard(jo)).toContainText(
    'You solved it! Waiting for Kit to finish. Your keys and chat are off',
  );
  await expect(jo.locator('[data-prompt]')).toBeFocused();
  await expect(key(jo, 'A')).toBeHidden();
  await button(teacher, 'End the round').click();
  await button(teacher.getByRole('dialog'), 'End the round').click();
  await expect(shown(teacher, '1 of 2 solved it!')).toBeVisible();
  await expect(heard(jo)).toContainText('banana. You earned 112 points. You are 1st of 2. Team 2 is 1st.');
  await expectAccessible(jo);

  await button(teacher, ONWARD).click();
  await setPhrase(teacher, 'ox');
  await expectBoard(jo, '__');
  await jo.reload();
  await button(jo, 'Last result').click();
  await expect(jo.getByRole('dialog')).toContainText('You earned 112 points');
  await button(jo, 'Review the round').click();
  await expect(jo.getByRole('dialog').last()).toContainText(/Z.*B.*A.*N/);
  kit.close();
});

test('the projector fits a hundred, shows no letter, and names every joint winner', {
  tag: '@extra',
}, async ({ person, server }) => {
  const teacher = await person();
  const code = await host(teacher, server, { ...RACE, rounds: 1, speed: false });
  const names = Array.from({ length: 100 }, (_, index) => `Evangeline ${index + 1}`);
  const bots = await seatBots(server, code, names);
  const wall = await openProjector(teacher);
  await expect(wall.getByRole('list', { name: 'Players' }).getByRole('listitem')).toHaveCount(101);
  expect(await overflowOf(wall)).toEqual(FITS);
  await setPhrase(teacher, 'banana');
  await Promise.all(bots.slice(1).map((bot) => bot.solve(1, 'banana')));
  await expect(shown(wall, '99 of 100 finished')).toBeVisible();
  await expect(tile(wall, 'Evangeline 100, solved')).toBeInViewport({ ratio: 1 });
  await expectBoard(wall, '______');
  await expectAccessible(wall);
  await bots[0].solve(1, 'banana');
  await expect(wall.getByRole('list', { name: 'Podium' }).locator('bdi')).toHaveText(names);
  expect(await overflowOf(wall)).toEqual(FITS);
  await expectAccessible(wall);
  for (const bot of bots) bot.close();
});

test('the projector does not cut a name short for its wide letters', async ({ person, server }) => {
  const teacher = await person();
  const code = await host(teacher, server, RACE);
  const wide = ['Mohammed', 'Muhammad', 'MOHAMMED', 'Emmanuel', 'Wilhelmina'];
  const names = Array.from({ length: 30 }, (_, index) => `${wide[index % wide.length]} ${index}`);
  const bots = await seatBots(server, code, names);
  const wall = await openProjector(teacher);
  await setPhrase(teacher, 'banana');
  const labels = tile(wall, /misses left/).locator('bdi');
  await expect(labels).toHaveCount(30);
  await wall.evaluate(() => document.fonts.ready);
  const cut = await labels.evaluateAll((all) =>
    all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
  );
  expect(cut).toEqual([]);
  for (const bot of bots) bot.close();
});

test('the podium shows long names whole, each on one line', async ({ person, server }) => {
  const teacher = await person({ viewport: { width: 1024, height: 768 } });
  const code = await host(teacher, server, { ...RACE, rounds: 1 });
  const names = ['Evangeline 2', 'Mohammed Wilhelm', 'MAXIMILIAN'];
  const bots = await seatBots(server, code, [...names, 'Jo', 'Kit', 'Lee']);
  const wall = await openProjector(teacher);
  await setPhrase(teacher, 'banana');
  for (const bot of bots) await bot.solve(1, 'banana');
  const labels = wall.getByRole('list', { name: 'Podium' }).locator('bdi');
  await expect(labels).toHaveText(names);
  await wall.evaluate(() => document.fonts.ready);
  const broken = await labels.evaluateAll((all) =>
    all
      .filter(({ parentElement: tag }) => tag.scrollWidth > tag.clientWidth)
      .concat(all.filter((each) => each.getClientRects().length > 1))
      .map((each) => each.textContent),
  );
  expect(broken).toEqual([]);
  for (const bot of bots) bot.close();
});

test('a locked class turns watchers away, but not its own projector, which stays awake', {
  tag: '@extra',
}, async ({ person, server }) => {
  const [teacher, pupil, watcher] = [await person(), await person(PHONE), await person()];
  await teacher.context().addInitScript(() => {
    // A new tab's blank page has none.
    if (!navigator.wakeLock) return;
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    window.wakeLocks = 0;
    navigator.wakeLock.request = (kind) => ++window.wakeLocks && request(kind);
  });
  const code = await host(teacher, server, { ...RACE, dealtNames: true, watchers: 'untilLocked' });
  await pupil.goto(at(server, `r/${code}`));
  await button(pupil, 'Join as a suspect').click();
  await expect(shown(pupil, 'You are playing as Blue Owl')).toBeVisible();
  await watcher.goto(at(server, `r/${code}/projector`));
  await expect(watcher.getByRole('img', { name: /^QR code/ })).toBeVisible();
  await teacher.getByRole('switch', { name: 'Lock the room' }).check();
  await expect(watcher.getByRole('heading', { name: 'This room is closed to watchers' })).toBeVisible();
  await watcher.goto(at(server, `r/${code}`));
  await expect(watcher.getByRole('heading', { name: 'This room is locked' })).toBeVisible();

  const wall = await openProjector(teacher);
  await expect(shown(wall, 'The room is locked')).toBeVisible();
  await expect(wall.getByRole('img', { name: /^QR code/ })).toBeHidden();
  expect(wall.url()).toBe(at(server, `r/${code}/projector`));
  await wall.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  expect(await wall.evaluate(() => window.wakeLocks)).toBe(2);
});

test('the settings never offer what cannot go together', async ({ person, server }) => {
  const ada = await person();
  await host(ada, server, { role: 'suspect', judge: 'clever', suspects: 2, lobby: true });
  await button(ada, 'Settings').click();
  await unfold(ada);
  await ada.getByRole('radio', { name: 'In a race' }).check();
  await expect(ada.getByRole('radio', { name: 'Word list' })).toBeChecked();
  await expect(ada.getByRole('radio', { name: 'Clever' })).toBeHidden();
  await ada.getByLabel('Seats for suspects').selectOption('100');
  await button(ada, 'Save settings').click();
  await expect(ada.getByRole('dialog')).toBeHidden();
  await button(ada, 'Settings').click();
  await unfold(ada);
  await ada.getByRole('radio', { name: 'By vote' }).check();
  await expect(ada.getByLabel('Seats for suspects')).toHaveValue('40');
  await expect(ada.getByLabel('Turn clock')).toHaveValue('20');
  await button(ada, 'Save settings').click();
  await expect(ada.getByRole('dialog')).toBeHidden();
});

test('a class that was set up before there were races keeps its vote and its clock', async ({
  person,
  server,
}) => {
  const teacher = await person();
  const setup = { role: 'spectator', judge: 'file', classroom: true, suspects: 30, voting: true, clock: 15 };
  await teacher.goto(at(server, 'healthz'));
  await teacher.evaluate((old) => localStorage.setItem('hangman/setup-class', JSON.stringify(old)), setup);
  await teacher.goto(server.url);
  await hostClass(teacher);
  await button(teacher, 'Open the class room').click();
  await button(teacher, 'Settings').click();
  await unfold(teacher);
  await expect(teacher.getByRole('radio', { name: 'By vote' })).toBeChecked();
  await expect(teacher.getByLabel('Turn clock')).toHaveValue('15');
});
