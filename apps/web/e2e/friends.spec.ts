import { at, button, expectBoard, guess, host, join, leave, setPhrase, shown } from './moves.ts';
import { expect, test } from './stage.ts';

const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

async function askForSeat(page, server, code, name) {
  await page.goto(at(server, `r/${code}`));
  await button(page, 'Ask for a seat').click();
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Ask the host').click();
  await expect(shown(page, 'You have asked Ada for a seat')).toBeVisible();
}

test('a watcher who asks is seated by one tap, through a refresh of either', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const [ada, ben, cy] = [await person(), await person(PHONE), await person(PHONE)];
  const code = await host(ada, server);
  await join(ben, server, code, 'Ben');
  await setPhrase(ada, 'zebra');
  await guess(ben, 'Z');
  await askForSeat(cy, server, code, 'Cy');
  await button(ada, 'Not now').click();
  await expect(shown(cy, 'The host has not added a seat')).toBeVisible();
  await askForSeat(cy, server, code, 'Cy');
  await Promise.all([ada.reload(), cy.reload()]);
  await expect(shown(ada, 'Cy asks for a seat.')).toBeVisible();
  await button(ada, 'Add a seat').click();
  await expect(shown(cy, 'You play from the next round.')).toBeVisible();

  await test.step('and can be removed after leaving', async () => {
    await cy.setViewportSize({ width: 1280, height: 800 });
    await leave(cy);
    await ada.getByText('Players who have left (1)').click();
    await button(ada, 'Remove Cy').click();
    await button(ada, 'Remove').click();
    await expect(ada.getByRole('main').getByText(/Cy/)).toHaveCount(0);
  });
});

test('a duel goes a move at a time, from the home page and from another device', async ({
  person,
  server,
}) => {
  const [ada, ben, laptop] = [await person(PHONE), await person(PHONE), await person()];
  await ada.addInitScript(() => {
    navigator.share = async (message) => void Object.assign(window, { message });
  });
  await ben.addInitScript(() => {
    navigator.setAppBadge = async (badge) => void Object.assign(window, { badge });
  });
  const code = await host(ada, server);
  await join(ben, server, code, 'Ben');
  await ben.goto(at(server));
  await expect(ben.getByRole('link', { name: 'Waiting for Ada, 0–0' })).toBeVisible();
  await setPhrase(ada, 'cat');
  await button(ada, 'Nudge Ben').click();
  expect(await ada.evaluate('message.url')).toMatch(new RegExp(`/r/${code}$`));
  await expect(ada.getByRole('main')).not.toContainText('offline');

  await ben.reload();
  await expect(ben).toHaveTitle(/^\(1\) /);
  expect(await ben.evaluate('badge')).toBe(1);
  await button(ben, 'Play on another device').click();
  const { hash } = new URL(await ben.getByLabel('Your private link', { exact: true }).inputValue());
  await laptop.goto(at(server, `games${hash}`));
  await laptop.getByRole('link', { name: 'Your move against Ada, 0–0' }).click();
  await guess(laptop, 'CAT');
  await expectBoard(ada, 'CAT');
  await laptop.goto(at(server));
  await expect(laptop.getByRole('link', { name: 'Your move against Ada, 1–0' })).toBeVisible();

  await test.step('a game that one device forgets leaves the other too', async () => {
    const sent = laptop.waitForResponse((response) =>
      /"drop":\[\{/.test(response.request().postData() ?? ''),
    );
    await button(laptop, `Forget room ${code}`).click();
    await button(laptop, 'Forget it').click();
    await sent;
    await ben.reload();
    await expect(button(ben, 'Play on another device')).toBeVisible();
    await expect(ben.getByRole('link', { name: code })).toBeHidden();
  });
});

test('two devices that each have a record add them up, after asking', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const [phone, laptop] = [await person(PHONE), await person()];
  async function loseSolo(page) {
    const code = await host(page, server, {
      role: 'suspect',
      judge: 'file',
      misses: 1,
      list: 'dictionary',
      length: 3,
    });
    await button(page, /^Solve/).click();
    await page.keyboard.type('qqq\n');
    await expect(page.locator('[data-result]')).toBeVisible();
    return code;
  }
  const code = await loseSolo(phone);
  await loseSolo(laptop);
  await phone.goto(at(server));
  await button(phone, 'Play on another device').click();
  const { hash } = new URL(await phone.getByLabel('Your private link', { exact: true }).inputValue());
  await laptop.goto(at(server, `games${hash}`));
  await button(laptop, 'Yes, join them').click();
  await laptop.getByRole('link', { name: code }).click();
  await expect(laptop.locator('[data-result]')).toBeVisible();
  for (const page of [laptop, phone]) {
    await page.goto(at(server));
    await expect(page.getByRole('definition')).toHaveText(['0', '2', '0', '0']);
  }
});

test('chat, a half-typed phrase and a story survive a refresh', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const page = await person();
  const phrase = page.getByLabel('Secret phrase');
  const kept = () => page.evaluate(() => JSON.stringify([{ ...sessionStorage }, { ...localStorage }]));
  await host(page, server);
  await page.getByLabel('Message', { exact: true }).fill('Back soon');
  await button(page, 'Send').click();
  await expect(shown(page, 'Back soon')).toBeVisible();
  await phrase.fill('zeb');
  await page.reload();
  await expect(phrase).toHaveValue('zeb');
  await expect(shown(page, 'Back soon')).toBeVisible();
  await setPhrase(page, 'zebra');
  expect(await kept()).not.toMatch(/zeb/i);
  await button(page, 'Take it back').click();
  await expect(phrase).toHaveValue(/zebra/i);
  await page.reload();
  await expect(phrase).toHaveValue(/zebra/i);

  await host(page, server, { oneScreen: true });
  await phrase.fill('okapi');
  expect(await kept()).not.toMatch(/okapi/i);

  await page.goto(at(server, 'stats'));
  await page.getByRole('textbox').fill('Once upon a time');
  await page.reload();
  await expect(page.getByRole('textbox')).toHaveValue('Once upon a time');
});
