import { expectAccessible, overflowOf } from './checks.ts';
import { at, board, button, guess, host, leave, shown, withFriends } from './moves.ts';
import { expect, PHONE, test } from './stage.ts';

const choices = (page) => page.locator('[data-choices]').getByRole('button');
const looking = (page) => page.getByRole('heading', { name: 'Looking for a partner…' });

async function playAnyone(page, server) {
  await page.goto(at(server));
  await withFriends(page, 'Play anyone');
}

async function playRound(judge, suspect) {
  const word = await choices(judge).first().locator('bdi').textContent();
  await choices(judge).first().click();
  await button(suspect, /^Solve/).click();
  await suspect.getByRole('dialog').getByRole('textbox').fill(word);
  await suspect.keyboard.press('Enter');
  for (const page of [judge, suspect]) await expect(page.locator('[data-result]')).toBeVisible();
}

test('two strangers who ask at once play a match and agree to another, until one leaves', async ({
  person,
  ownServer,
}) => {
  test.slow();
  const server = await ownServer();
  const pages = [await person(PHONE), await person()];
  await Promise.all(pages.map((page) => playAnyone(page, server)));
  const judging = pages.map((page) =>
    choices(page)
      .first()
      .waitFor()
      .then(() => page),
  );
  const first = await Promise.any(judging);
  const second = pages.find((page) => page !== first);
  await expect(choices(first)).toHaveText(Array(5).fill(/Difficulty/));
  await expectAccessible(first);
  for (let round = 1; round <= 4; round++) {
    await (round % 2 ? playRound(first, second) : playRound(second, first));
    // The other screen follows by itself.
    if (round < 4) await button(round % 2 ? second : first, 'Next round').click();
  }
  await button(first, 'Rematch').click();
  await expect(shown(second, 'Blue Owl would like a rematch.')).toBeVisible();
  await button(second, 'Rematch').click();
  await expect(choices(first)).toHaveCount(5);
  await leave(first);
  await expect(second.getByRole('heading', { name: 'Your partner has left.' })).toBeVisible();
  await button(second, 'New partner').click();
  await expect(looking(second)).toBeVisible();
  await button(first, 'New partner').click();
  await expect(choices(first)).toHaveCount(5);
});

test('a browser waits once, plays the computer meanwhile, and is called away to its partner @extra', async ({
  person,
  ownServer,
}) => {
  test.slow();
  const server = await ownServer();
  const [ada, ben] = [await person(PHONE), await person()];
  await playAnyone(ada, server);
  await expect(looking(ada)).toBeVisible();
  const tab = await ada.context().newPage();
  await playAnyone(tab, server);
  await expect(tab).toHaveURL(ada.url());
  await tab.close();
  await expectAccessible(ada);
  await button(ada, 'Play the computer while you wait').click({ timeout: 30_000 });
  await guess(ada, 'E');
  await ada.reload();
  await expect(shown(ada, 'You are playing the computer.')).toBeVisible();
  await expect(board(ada)).toBeVisible();
  expect(await overflowOf(ada)).toEqual({ across: 0, down: 0 });
  await playAnyone(ben, server);
  await choices(ben).first().click();
  await expect(ada.getByRole('heading', { name: 'Round 1 of 4' })).toBeVisible();
  await button(ben, 'Reactions').click();
  await ben.getByText('👏').click();
  await expect(ada.getByText('👏')).toBeVisible();
});

test('a friend’s judge is given ideas @extra', async ({ person, server }) => {
  const ada = await person(PHONE);
  await host(ada, server);
  await button(ada, 'Give me ideas').click();
  await expect(choices(ada)).toHaveText(Array(5).fill(/Difficulty/));
  const word = await choices(ada).last().locator('bdi').textContent();
  await choices(ada).last().click();
  await expect(ada.getByLabel('Secret phrase')).toHaveValue(word);
  await expect(ada.getByLabel('Secret phrase')).toBeFocused();
  expect(await overflowOf(ada)).toEqual({ across: 0, down: 0 });
});
