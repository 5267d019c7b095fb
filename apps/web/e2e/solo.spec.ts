import { expectAccessible } from './checks.ts';
import { at, button, enterUntilGone, expectBoard, guess, host, join, playAlone, shown } from './moves.ts';
import { failOnce, heading, spoken } from './puzzles.ts';
import { expect, test } from './stage.ts';

const COUNTRIES = { role: 'suspect', judge: 'file', list: 'countries', order: 'sequential' };

/** Gives the page a clock that moves only when it is told to, so that "just after" holds on a slow machine. */
async function withOwnClock(page) {
  await page.addInitScript(() => {
    window.elapsed = 0;
    performance.now = () => window.elapsed;
  });
  return (milliseconds) => page.evaluate((more) => (window.elapsed += more), milliseconds);
}

test('Enter or Space just after the last letter leaves the result up, and so does a held key', async ({
  person,
  server,
}) => {
  const page = await person();
  const pass = await withOwnClock(page);
  await host(page, server, COUNTRIES);
  await page.keyboard.type('argenti');
  const again = button(page, 'Next word');
  await expect(again).toBeFocused();
  await again.evaluate((element) => element.addEventListener('click', () => (window.pressed = true)));
  await page.keyboard.press('Enter');
  await pass(700);
  await page.keyboard.press('Space');
  await page.keyboard.down('Enter');
  await pass(700);
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  expect(await page.evaluate(() => window.pressed)).toBeUndefined();
  await enterUntilGone(page, 'Next word');
  await expect(heading(page, 'Round 2')).toBeVisible();
});

test('no verdict has the focus until one is chosen', async ({ person, server }) => {
  const page = await person();
  await host(page, server, { role: 'suspect', judge: 'mystery', misses: 1 });
  await page.keyboard.type('qzxjvkwfy');
  await expect(page.getByRole('group', { name: /Was the judge honest/ })).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Tab');
  await expect(button(page, 'Honest')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(shown(page, /Well spotted|Fooled/)).toBeVisible();
});

test('a wrong Solve is announced once its dialog has closed', async ({ person, server }) => {
  const page = await person();
  await withOwnClock(page);
  await playAlone(page, server, 'otter');
  await spoken(page).evaluate((region) => {
    window.heard = [];
    new MutationObserver((changes) => {
      // The page behind a dialog is inert, and so silent.
      if (document.querySelector('dialog[open]')) return;
      window.heard.push(
        ...changes.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent)),
      );
    }).observe(region, { childList: true });
  });
  await button(page, /^Solve/).click();
  await page.getByRole('textbox', { name: 'The whole phrase' }).fill('other');
  await page.keyboard.press('Enter');
  await expect
    .poll(() => page.evaluate(() => window.heard))
    .toEqual([expect.stringMatching(/other.*5 misses left/i)]);
});

test('a list in order goes on, at the next visit, from where this device was', async ({ person, server }) => {
  const page = await person();
  await page.addInitScript(
    (setup) => localStorage.setItem('hangman/setup-solo', JSON.stringify(setup)),
    COUNTRIES,
  );
  async function visit() {
    await page.goto(at(server));
    await button(page, /^(Play s|S)olo$/).click();
  }
  await visit();
  await guess(page, 'ARGENTI');
  await expect(heading(page, 'You win!')).toBeVisible();
  await visit();
  await expect(shown(page, /Uluru/)).toBeVisible();
  await visit();
  await guess(page, 'A');
  await expectBoard(page, 'A____A__A');
});

test('a judge is offered the alphabet that has a letter, or told who can change it', async ({
  person,
  server,
}) => {
  const [ada, ben] = [await person(), await person()];
  await host(ada, server);
  await ada.getByLabel('Secret phrase').fill('кот');
  await button(ada, 'Switch to Russian').click();
  await expectBoard(ada, '___');
  await expect(ada.getByLabel('Secret phrase')).toHaveValue('кот');

  await join(ben, server, await host(ada, server, { role: 'suspect' }), 'Ben', 'Join as the judge');
  await ben.getByLabel('Secret phrase').fill('кот');
  await expect(ben.getByRole('alert')).toContainText('The host can change the alphabet');
  await expect(button(ben, /^Switch/)).toBeHidden();
});

test('a list’s preview that fails can be tried again', async ({ person, server }) => {
  const page = await person();
  await page.goto(at(server, 'lists'));
  await failOnce(page, /lists\/preview/);
  await page.locator('textarea').fill('otter\nbadger');
  await button(page, 'Try again').click();
  await expect(shown(page, /2 entries/)).toBeVisible();
});
