import { writeFileSync } from 'node:fs';
import { expectAccessible } from './checks.ts';
import { at, button, guess, host, join, ONWARD, playAlone, setPhrase, shown } from './moves.ts';
import { heading, spoken } from './puzzles.ts';
import { expect, test } from './stage.ts';

const NARROW = { viewport: { width: 320, height: 640 } };

/** A server whose dictionary is small enough to work the odds out by hand. */
function withEightWords(ownServer) {
  const file = test.info().outputPath('words.txt');
  writeFileSync(file, 'bat\ncat\nhat\nmat\nrat\ndog\nfog\nlog\n');
  return ownServer(['--dictionary', file]);
}

async function openReview(page) {
  await button(page, 'Review the round').click();
  const review = page.getByRole('dialog', { name: 'Review' });
  await expect(review.getByRole('table')).toBeVisible();
  return review;
}

test('the review gives each guess’s odds and a lesson, and replays the round by keyboard', async ({
  person,
  ownServer,
}) => {
  const page = await person(NARROW);
  await playAlone(page, await withEightWords(ownServer), 'dog');
  await guess(page, 'CAODG');
  const review = await openReview(page);
  for (const name of [
    'C , miss 8 13% A 63%',
    'A , miss 7 57% Best',
    'O , hit 3 100% Best',
    'D , hit 3 33% G 100%',
  ])
    await expect(review.getByRole('row', { name })).toBeVisible();
  await expect(review).toContainText(
    'The miss to learn from is C, at move 1: its chance was 13%, while A had 63%.',
  );
  await expect(review).toContainText(/A guesser who favours likely letters makes about \d\.\d misses/);
  await expectAccessible(page);

  const slider = review.getByRole('slider', { name: 'Move' });
  await slider.press('ArrowRight');
  await slider.press('ArrowRight');
  await expect(slider).toHaveAttribute(
    'aria-valuetext',
    'Move 2 of 5. The letter A missed. 4 misses left. 3 words fit: dog, fog and log.',
  );
  await expect(review.getByRole('img', { name: /2 of 6 parts/ })).toBeVisible();
  await button(page, 'Next move').press('Enter');
  await expect(spoken(review)).toContainText('Move 3 of 5. The letter O opened 1 place.');
  await expect(review.getByRole('img', { name: '3 letters: blank, O, blank' })).toBeVisible();
  const column = await review.locator('[data-position="4"]').boundingBox();
  await page.mouse.click(column.x + 3, column.y + column.height / 2);
  await expect(slider).toHaveValue('4');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Review the round')).toBeFocused();
});

test('a reader keeps their seat and their result while the room goes on', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const [ada, ben] = [await person(), await person()];
  const code = await host(ada, server, { swap: false, picture: 'snowman' });
  await join(ben, server, code, 'Ben');
  await setPhrase(ada, 'ox');
  await guess(ben, 'OX');
  const review = await openReview(ben);
  await button(ada, ONWARD).click();
  await setPhrase(ada, 'yak');
  await expect(shown(ben, /Round 2 has begun/)).toBeAttached();
  await expect(review.getByRole('table')).toBeVisible();
  await button(ben, 'Close').click();
  await expect(heading(ben, 'You win!')).toBeVisible();
  await button(ben, ONWARD).click();
  await guess(ben, 'Y');

  await button(ben, 'Finished rounds').click();
  await expect(review.getByRole('rowheader')).toHaveText([/O/, /X/]);
  await ben.keyboard.press('q');
  await button(ben, 'Close').click();
  await guess(ben, 'AK');
  await expect(heading(ben, 'You win!')).toBeVisible();
  await expect(ben.getByRole('img', { name: 'Wrong guesses: none' })).toBeAttached();

  const visitor = await person();
  await visitor.goto(at(server, `r/${code}/review`));
  await expect(visitor.getByRole('rowheader')).toHaveText([/Y/, /A/, /K/]);
  await visitor.getByLabel('Round', { exact: true }).selectOption('1');
  await expect(visitor).toHaveURL(at(server, `r/${code}/review/1`));
  await visitor.reload();
  await expect(visitor.getByRole('rowheader')).toHaveText([/O/, /X/]);
  await expect(visitor.getByRole('img', { name: /snowman/ })).toBeVisible();
  await expectAccessible(visitor);
});

test('the review shows how the clever judge dodged', { tag: '@extra' }, async ({ person, ownServer }) => {
  const page = await person();
  await host(page, await withEightWords(ownServer), { role: 'suspect', judge: 'clever', misses: 2 });
  await guess(page, 'BC');
  const review = await openReview(page);
  await expect(review).toContainText('Refused B, kept 7 of 8 words');
  await expect(review).toContainText('Refused C, kept 6 of 7 words');
  await expect(review).toContainText('It still had 6 words to choose from');
  await expectAccessible(page);
});

test('against a mystery judge there is no review before the verdict', { tag: '@extra' }, async ({
  person,
  ownServer,
}) => {
  const server = await withEightWords(ownServer);
  const [page, visitor] = [await person(), await person()];
  const code = await host(page, server, { role: 'suspect', judge: 'mystery', misses: 1 });
  await guess(page, 'Z');
  await expect(button(page, 'Honest')).toBeVisible();
  await expect(button(page, 'Review the round')).toBeHidden();
  await visitor.goto(at(server, `r/${code}/review/1`));
  await expect(shown(visitor, /No round has finished/)).toBeVisible();
  await button(page, 'Honest').click();
  await openReview(page);
});

for (const [what, phrase, language, caveat] of [
  ['a phrase of several words', 'ox ox', 'en', 'taken word by word'],
  ['an unknown word', 'oxxo', 'en', 'does not have this word'],
  ['a language without a dictionary', 'oxo', 'sv', 'no dictionary for this language'],
]) {
  test(`the review says that its figures are rough for ${what}`, async ({ person, server }) => {
    const page = await person(NARROW);
    await playAlone(page, server, phrase, { language });
    await guess(page, 'OX');
    const review = await openReview(page);
    await expect(review).toContainText(caveat);
    await expect(review.getByRole('columnheader', { name: 'Words possible' })).toHaveCount(
      Number(language === 'en'),
    );
    await expectAccessible(page);
  });
}

test('the chart’s counts never overlap, and all show where there is room', async ({ person, server }) => {
  const page = await person(NARROW);
  await playAlone(page, server, 'ordinary');
  await guess(page, 'QZXJVK');
  const review = await openReview(page);
  const counts = () =>
    review
      .locator('[data-position] > div > span')
      .evaluateAll((spans) =>
        spans.map((span) => span.getBoundingClientRect().toJSON()).filter(({ width }) => width > 0),
      );
  const narrow = await counts();
  expect(narrow.length).toBeGreaterThan(0);
  expect(narrow.filter(({ left }, index) => left < narrow[index - 1]?.right)).toEqual([]);
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect.poll(counts).toHaveLength(7);
});
