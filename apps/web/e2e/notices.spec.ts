import { expectAccessible } from './checks.ts';
import { at, board, button } from './moves.ts';
import { expect, PHONE, test } from './stage.ts';

const linksIn = (region) =>
  region.getByRole('link').evaluateAll((links) => links.map((link) => [link.textContent, link.href]));

test('the operator’s links are at the foot of a page, and during a game in the preferences', async ({
  person,
  ownServer,
}) => {
  const [privacy, legal] = ['https://example.org/privacy?a=1&copy;b', 'https://example.org/legal'];
  const server = await ownServer(['--privacy-url', privacy, '--legal-url', legal]);
  const both = [
    ['Privacy', privacy],
    ['Legal notice', legal],
  ];
  const page = await person(PHONE);
  for (const path of ['teach', '']) {
    await page.goto(at(server, path));
    await expect.poll(() => linksIn(page.getByRole('contentinfo'))).toEqual(both);
  }
  await expect(button(page, 'Join')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await button(page, 'Play solo').click();
  await page.waitForURL(/\/r\//);
  await expect(board(page)).toBeVisible();
  await expect(page.getByRole('contentinfo')).toHaveCount(0);
  await button(page, 'Preferences').click();
  await expect.poll(() => linksIn(page.getByRole('dialog'))).toEqual(both);
});

test('a page shows only the links that its operator set', async ({ person, server, ownServer }) => {
  const page = await person();
  await page.goto(server.url);
  await expect(button(page, 'Play solo')).toBeVisible();
  await expect(page.getByRole('contentinfo')).toHaveCount(0);
  await page.goto((await ownServer(['--legal-url', 'https://example.org/'])).url);
  await expect(page.getByRole('contentinfo').getByRole('link')).toHaveText(['Legal notice']);
});
