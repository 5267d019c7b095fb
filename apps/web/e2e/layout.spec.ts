import { expectAccessible, overflowOf } from './checks.ts';
import { at, board, button, guess, host, join, ONWARD, playAlone, setPhrase } from './moves.ts';
import { expect, PHONE, test } from './stage.ts';

const boxesOf = (locator) =>
  locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

async function expectFit(page) {
  await page.evaluate(() => document.fonts.ready);
  expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
  for (const { left, right } of await boxesOf(board(page).locator('[data-place]'))) {
    expect(left).toBeGreaterThanOrEqual(0);
    expect(right).toBeLessThanOrEqual(page.viewportSize().width);
  }
  for (const { width, height } of await boxesOf(page.getByRole('button'))) {
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(24);
  }
}

const ON_ITS_SIDE = { width: 740, height: 360 };
const LAPTOP = { width: 1366, height: 650 };

async function expectFitAt(page, ...sizes) {
  for (const size of sizes) {
    await page.setViewportSize(size);
    await expectFit(page);
  }
}

async function seatPupils(page, server, code, count) {
  for (let pupil = 1; pupil <= count; pupil++)
    await page.request.post(at(server, `api/rooms/${code}/players`), {
      data: { name: `Evangeline ${pupil}` },
    });
}

test('a round fits a 360×640 phone without scrolling, in every role', async ({ person, server }) => {
  const [ada, ben, watcher] = [await person(PHONE), await person(PHONE), await person(PHONE)];
  const code = await host(ada, server);
  await join(ben, server, code, 'Benedict the Unready');
  await watcher.goto(at(server, `r/${code}/watch`));
  await setPhrase(
    ada,
    'Better late than nevermore, Watson',
    'What a friend might say when you turn up an hour after dinner',
  );
  await guess(ben, 'EZ');
  await watcher.getByRole('img', { name: 'Wrong guesses: Z' }).waitFor();
  for (const page of [ada, ben, watcher]) await expectFit(page);
  await expectFitAt(ben, ON_ITS_SIDE, PHONE.viewport);
  await guess(ben, 'BTRLAHNVMOWS');
  await button(ben, ONWARD).waitFor();
  await expectFit(ben);
  await ben.setViewportSize(ON_ITS_SIDE);
  await button(ben, 'Review the round').click();
  await ben.getByRole('dialog').getByRole('table').waitFor();
  await expect(ben.getByRole('dialog')).toBeInViewport({ ratio: 1 });
});

test('votes for a hint and for phrases keep to one row on a phone', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const [ada, ben, cy, dee] = [await person(PHONE), await person(PHONE), await person(), await person()];
  const code = await host(ada, server, { suspects: 4, voting: true });
  await join(ben, server, code, 'Benedict');
  await join(cy, server, code, 'Cy');
  await join(dee, server, code, 'Dee');
  await join(await person(), server, code, 'Evangeline the Undecided');
  await setPhrase(ada, 'Better late than never', 'A proverb');
  for (const [page, phrase] of [
    [cy, 'Butter cake with cream'],
    [dee, 'Little fish swim along'],
  ]) {
    await button(page, /^Solve/).click();
    await page.keyboard.type(`${phrase}\n`);
  }
  await ben.getByText('A whole phrase · 1 vote').waitFor();
  await button(ben, /^Hint/).click();
  await button(ben, 'A hint · 1 vote').waitFor();
  for (const page of [ada, ben]) await expectFit(page);
});

test('the lobby shows the whole invitation, before and after the phrase is set', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const page = await person(PHONE);
  // As on a real phone, where it adds a button.
  await page.addInitScript(() => Object.assign(navigator, { share: async () => {} }));
  await host(page, server);
  await page.getByLabel('Secret phrase').fill('Better late than never');
  await expectFitAt(page, LAPTOP, PHONE.viewport);
  await setPhrase(page, 'Better late than never');
  await expectFitAt(page, LAPTOP, ON_ITS_SIDE, PHONE.viewport);
  await host(page, server, { role: 'suspect' });
  await expectFitAt(page, ON_ITS_SIDE, PHONE.viewport);
});

test('a class fits the projector as it gathers, and its scoreboard fits a phone', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const [ada, jo, wall] = [await person(PHONE), await person(PHONE), await person()];
  const code = await host(ada, server, { classroom: true, suspects: 40, rounds: 1, swap: true });
  await join(jo, server, code, 'Jo');
  await seatPupils(ada, server, code, 39);
  await wall.goto(at(server, `r/${code}/projector`));
  await expect(wall.getByRole('list', { name: 'Players' }).getByRole('listitem')).toHaveCount(41);
  await expectFitAt(wall, { width: 1024, height: 768 }, LAPTOP);
  await expectAccessible(wall);

  await setPhrase(ada, 'mmmm mmm mmmmm mmmm mmmmm mmm mmmm', 'What you might say when the pudding arrives');
  await board(wall).waitFor();
  await expectFitAt(wall, { width: 800, height: 600 }, { width: 1920, height: 1080 });
  await guess(jo, 'M');
  await button(ada, 'Rematch').waitFor();
  for (const size of [LAPTOP, ON_ITS_SIDE, PHONE.viewport]) {
    await expectFitAt(ada, size);
    const last = ada.getByRole('region', { name: 'Scoreboard' }).getByRole('row', { name: /^Ada/ });
    await expect(last).toBeInViewport({ ratio: 0.9 });
  }
  await button(jo, 'Stop playing').click();
  await jo.getByRole('heading', { name: 'Thanks for playing!' }).waitFor();
  await expectFit(jo);
});

test('the home page, an invitation and a challenge’s forms fit a phone', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const [ada, ben] = [await person(PHONE), await person(PHONE)];
  await ben.goto(server.url);
  for (const size of [{ width: 320, height: 568 }, ON_ITS_SIDE, PHONE.viewport]) {
    await ben.setViewportSize(size);
    await expect(button(ben, 'Join')).toBeInViewport({ ratio: 0.9 });
  }
  await expectFit(ben);
  await ben.goto(at(server, `r/${await host(ada, server)}`));
  await ben.getByLabel('Your name').waitFor();
  await expectFitAt(ben, ON_ITS_SIDE, PHONE.viewport);

  await ada.goto(at(server, 'challenge'));
  await ada.getByLabel('Secret phrase').fill('Better late than never');
  await ada.getByLabel('Your name').fill('Ada');
  await expectFit(ada);
  await button(ada, 'Make the link').click();
  await ben.goto(await ada.getByLabel('Link for your friends').inputValue());
  await button(ben, 'Start guessing').waitFor();
  await expectFitAt(ben, ON_ITS_SIDE, PHONE.viewport);
});

test('short names are whole beside the number watching, at 320 pixels', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const [ada, ben, watcher] = [await person(), await person(), await person(PHONE)];
  const code = await host(ada, server);
  await join(ben, server, code, 'Benedict');
  await watcher.setViewportSize({ width: 320, height: 568 });
  await watcher.goto(at(server, `r/${code}/watch`));
  await watcher.getByText('1 watching').waitFor();
  await expectFit(watcher);
  const cut = (names) => names.map((name) => name.scrollWidth > name.clientWidth);
  expect(await watcher.locator('h1 + p bdi').evaluateAll(cut)).toEqual([false, false]);
});

for (const [name, phrase, language, smallest] of [
  ['a 30-letter word', 'Hippopotomonstrosesquippedalia', 'en', 17],
  [
    'a 120-character phrase',
    `${'the quick brown fox jumps over a lazy dog '.repeat(3).slice(0, 119)}s`,
    'en',
    12,
  ],
  ['an alphabet of 35 keys', 'árvíztűrő tükörfúrógép', 'hu', 17],
]) {
  test(`${name} fits a phone legibly, and no word is broken`, async ({ person, server }) => {
    const page = await person(PHONE);
    await playAlone(page, server, phrase, { language });
    await expectFit(page);
    const size = await board(page)
      .locator('[data-word]')
      .first()
      .evaluate((word) => getComputedStyle(word).fontSize);
    expect(Number.parseFloat(size)).toBeGreaterThanOrEqual(smallest);
    for (const word of await board(page).locator('[data-word]').all()) {
      const tops = (await boxesOf(word.locator('[data-place]'))).map(({ top }) => top);
      expect(new Set(tops).size).toBe(1);
    }
  });
}

test('a Hebrew board reads from right to left, and its digits from left to right', async ({
  person,
  server,
}) => {
  const page = await person(PHONE);
  await playAlone(page, server, 'שלום 12', { language: 'he' });
  await guess(page, 'שמ');
  const leftOf = async (shown) => (await board(page).getByText(shown, { exact: true }).boundingBox()).x;
  const lefts = await Promise.all(['1', '2', 'ם', 'ש'].map(leftOf));
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
});

test('nothing moves for someone who asks for reduced motion', async ({ person, server }) => {
  const page = await person();
  const animated = () =>
    page
      .locator('[data-figure] path, [data-confetti] i')
      .evaluateAll((all) => all.filter((each) => getComputedStyle(each).animationName !== 'none').length);
  await playAlone(page, server, 'ox');
  await guess(page, 'OX');
  expect(await animated()).toBe(0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await animated()).toBeGreaterThan(0);
});
