import { overflowOf } from './checks.ts';
import { at, board, button, guess, host, join, playAlone, setPhrase } from './moves.ts';
import { expect, PHONE, test } from './stage.ts';

const boxesOf = (locator) =>
  locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

async function expectFit(page) {
  await page.evaluate(() => document.fonts.ready);
  expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
  for (const { left, right } of await boxesOf(page.locator('.place'))) {
    expect(left).toBeGreaterThanOrEqual(0);
    expect(right).toBeLessThanOrEqual(360);
  }
  for (const { width, height } of await boxesOf(page.getByRole('button'))) {
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(24);
  }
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
  await guess(ben, 'BTRLAHNVMOWS');
  await button(ben, 'Play again').waitFor();
  await expectFit(ben);
});

test('votes for a hint and for phrases keep to one row on a phone', async ({ person, server }) => {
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
  await button(ben, '“Little fish swim along” · 1 vote').waitFor();
  await button(ben, /^Hint/).click();
  await button(ben, 'A hint · 1 vote').waitFor();
  for (const page of [ada, ben]) await expectFit(page);
});

for (const [name, phrase, language] of [
  ['a 30-letter word', 'Hippopotomonstrosesquippedalia', 'en'],
  [
    'a 120-character phrase',
    `${'the quick brown fox jumps over a lazy dog '.repeat(3).slice(0, 119)}s`,
    'en',
  ],
  ['an alphabet of 35 keys', 'árvíztűrő tükörfúrógép', 'hu'],
]) {
  test(`${name} fits a phone, and no word is broken`, async ({ person, server }) => {
    const page = await person(PHONE);
    await playAlone(page, server, phrase, { language });
    await expectFit(page);
    for (const word of await board(page).locator('.word').all()) {
      const tops = (await boxesOf(word.locator('.place'))).map(({ top }) => top);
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
      .locator('.figure .stroke, .confetti i')
      .evaluateAll((all) => all.filter((each) => getComputedStyle(each).animationName !== 'none').length);
  await playAlone(page, server, 'ox');
  await guess(page, 'OX');
  expect(await animated()).toBe(0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await animated()).toBeGreaterThan(0);
});
