import {
  at,
  button,
  expectBoard,
  guess,
  host,
  join,
  leave,
  ONWARD,
  setPhrase,
  shown,
  withFriends,
} from './moves.ts';
import { expect, PHONE, test } from './stage.ts';
import { keepPrivateLink, pasteList, title } from './teaching.ts';

const link = (page, name) => page.getByRole('link', { name });
const codeOf = (page) => page.url().split('/').at(-1);
const kept = (page) => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));

/** Waits until the private link has had all that this device did. */
const sent = (page, sign) =>
  expect(async () => {
    const keyring = await page.evaluate(() => JSON.parse(localStorage.getItem('hangman/keyring')));
    expect(keyring.unsent).toEqual([]);
    expect(JSON.stringify(keyring.items)).toMatch(sign);
  }).toPass();

async function linkDevices(server, first, second) {
  await first.goto(at(server));
  await button(first, 'Play on another device').click();
  const { hash } = new URL(await first.getByLabel('Your private link', { exact: true }).inputValue());
  await second.goto(at(server, `games${hash}`));
  await expect(button(second, 'Play on another device')).toBeVisible();
}

async function forgetPage(page, server) {
  await page.goto(at(server, 'teach'));
  await button(page, 'Forget on this computer').click();
  await button(page, 'Forget it here').click();
  await expect(button(page, 'Forget on this computer')).toBeHidden();
}

test('forgetting a teacher’s page leaves nothing that its keys opened, and loses nothing', async ({
  person,
  server,
}) => {
  const [shared, friend, home] = [await person(), await person(), await person()];
  const duel = await host(friend, server);
  await join(shared, server, duel, 'Ben');
  await pasteList(shared, server, 'Pets', ['cat', 'horse']);
  const listPage = shared.url();
  const list = await shared.evaluate(() => JSON.parse(localStorage.getItem('hangman/keyring')).items[0].id);
  expect(listPage).not.toContain(list);
  const privateLink = await keepPrivateLink(shared);
  const rooms = [];
  for (const way of ['Race: Pets', 'One screen: Pets']) {
    await shared.goto(at(server, 'teach'));
    await button(shared, way).click();
    await shared.waitForURL(/\/r\//);
    rooms.push(codeOf(shared));
  }
  await expect(button(shared, 'Solve the whole phrase')).toBeVisible();
  const tab = await shared.context().newPage();
  await tab.goto(at(server, 'healthz'));
  await tab.evaluate((id) => localStorage.setItem('hangman/setup-solo', `{"list":"${id}","misses":9}`), list);

  await forgetPage(tab, server);
  await expect(button(shared, 'Play solo')).toBeVisible();
  expect(await kept(tab)).not.toMatch(new RegExp([list, 'Pets', ...rooms].join('|')));
  expect(await kept(tab)).toContain('\\"misses\\":9');
  await tab.goto(at(server));
  await expect(link(tab, duel)).toBeVisible();
  await tab.goto(listPage);
  await expect(title(tab, 'This list needs its private link')).toBeVisible();
  expect(await tab.content()).not.toContain(list);

  await home.goto(privateLink);
  await expect(link(home, /^Pets/)).toBeVisible();
  await home.goto(at(server, `r/${rooms[0]}`));
  await expect(button(home, 'Settings')).toBeVisible();
});

test('a list that a colleague took off a shared computer stays its owner’s', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const [own, shared] = [await person(), await person()];
  await pasteList(own, server, 'Pets');
  const privateLink = await keepPrivateLink(own);
  const [{ data }] = await own.evaluate(() => JSON.parse(localStorage.getItem('hangman/keyring')).items);
  await shared.goto(at(server, `lists/${data.id}#${data.key}`));
  await expect(title(shared, 'Pets')).toBeVisible();
  await button(shared, 'Delete or forget').click();
  await button(shared, 'Take it off my page').click();
  await shared.waitForURL(/teach$/);
  await shared.goto(privateLink);
  await expect(shown(shared, 'is now on this computer')).toBeVisible();
  await own.goto(at(server, 'teach'));
  for (const page of [shared, own]) await expect(link(page, /^Pets/)).toBeVisible();
});

test('a player is the same on each linked device, through playing on, stopping and coming back', async ({
  person,
  server,
}) => {
  const [ada, phone, laptop] = [await person(), await person(PHONE), await person()];
  const score = (page) => page.getByRole('row', { name: /^Ben/ }).getByRole('cell').first();
  await phone.goto(at(server));
  await button(phone, 'Play solo').click();
  await phone.waitForURL(/\/r\//);
  await linkDevices(server, phone, laptop);
  const code = await host(ada, server, { swap: false });
  await join(phone, server, code, 'Ben');
  await setPhrase(ada, 'ox');
  await guess(phone, 'OX');
  await sent(phone, `"round":1,"code":"${code}"`);

  await test.step('the room’s link opens the seat, and the first device keeps up', async () => {
    await laptop.goto(at(server, `r/${code}`));
    await button(laptop, ONWARD).click();
    await setPhrase(await onward(ada), 'yak');
    await guess(laptop, 'YAK');
    await expectBoard(phone, 'YAK');
  });

  await test.step('stopping asks first, and the other device has the score back', async () => {
    await leave(phone, 'Stop playing');
    await sent(phone, 'former-seat');
    await phone.goto('about:blank');
    await laptop.goto(at(server));
    await join(laptop, server, code, 'Ben');
    await expect(score(laptop)).toHaveText('2');
  });

  await test.step('where the first finds its new seat', async () => {
    await setPhrase(await onward(ada), 'emu');
    await sent(laptop, `"kind":"seat","id":"${code}`);
    await phone.goto(at(server, `r/${code}`));
    await guess(phone, 'E');
    await expectBoard(laptop, 'E__');
  });

  await test.step('a device that forgets the link keeps no game, and takes none from the other', async () => {
    await forgetPage(laptop, server);
    expect(await kept(laptop)).not.toContain(code);
    await phone.reload();
    await guess(phone, 'M');
    await expectBoard(ada, 'EM_');
  });
});

async function onward(page) {
  await button(page, ONWARD).click();
  return page;
}

test('an Arabic page takes a code in its own digits, and has its own word for a blank name', {
  tag: '@extra',
}, async ({ person, server }) => {
  const [english, arabic] = [await person(), await person({ ...PHONE, locale: 'ar' })];
  await english.goto(at(server));
  await withFriends(english);
  await button(english, 'Create room').click();
  await english.waitForURL(/\/r\//);
  await arabic.goto(at(server));
  await arabic.getByRole('textbox').fill(codeOf(english).replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]));
  await arabic.keyboard.press('Enter');
  await expect(title(arabic, /لاعب/)).toBeVisible();
  await arabic.getByRole('textbox').fill('سارة');
  await arabic.keyboard.press('Enter');
  await expect(shown(english, 'سارة')).toBeVisible();
  await expect(arabic.getByRole('main')).toContainText('لاعب');
  await expect(arabic.locator('body')).not.toContainText('Player');
});
