import { expectAccessible } from './checks.ts';
import { at, button, expectBoard, guess, shown, unfold } from './moves.ts';
import {
  blockStorage,
  copied,
  expireRooms,
  failOnce,
  heading,
  invitationOf,
  plainHttp,
  spoken,
} from './puzzles.ts';
import { expect, test } from './stage.ts';

const NARROW = { viewport: { width: 320, height: 640 } };

/** Sets a challenge on the open form, and gives the link for friends. */
async function setChallenge(page, phrase, clue = '') {
  await page.getByLabel('Secret phrase').fill(phrase);
  await page.getByLabel('Clue (optional)').fill(clue);
  await page.getByLabel('Your name').fill('Ada');
  await button(page, 'Make the link').click();
  return page.getByLabel('Link for your friends').inputValue();
}

async function accept(page, link, name) {
  if (link) await page.goto(link);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Start guessing').click();
  await expect(heading(page, 'Ada’s challenge')).toBeVisible();
}

test('friends play on their own boards, and the setter sees how they did', async ({ person, server }) => {
  const [ada, ben, cy] = [await person(NARROW), await person(NARROW), await person()];
  await ada.goto(at(server, 'challenge'));
  await expect(ada.getByLabel('Secret phrase')).toHaveCSS('-webkit-text-security', 'disc');
  await unfold(ada);
  await ada.getByLabel('Misses', { exact: true }).selectOption('2');
  await expectAccessible(ada);
  const link = await setChallenge(ada, 'red panda', 'Not a bear');
  expect(link).toMatch(/\/c\/[\w-]{22}$/);

  await ben.goto(link);
  await expect(shown(ben, /before you make 2 misses/)).toBeVisible();
  await expectAccessible(ben);
  await accept(ben, undefined, 'Ben');
  await guess(ben, 'AX');
  await ben.goto(link);
  await expectBoard(ben, '___ _A__A');
  await expect(shown(ben, 'Not a bear')).toBeVisible();
  await expect(shown(ada, 'Guessing: 2 of 8 letters, 1 miss')).toBeVisible();

  await accept(cy, link, '<b>Cy</b>');
  await guess(cy, 'EQZ');
  await guess(ben, 'REDPN');
  await expect(ben.getByRole('figure')).toContainText(link);
  await expectAccessible(ben);
  await expect(ada.getByRole('listitem')).toHaveText([
    'Ben Solved with 1 miss',
    '<b>Cy</b> Not solved: 1 of 8 letters',
  ]);
  await expect(spoken(ada)).toContainText('Ben: Solved with 1 miss.');
  await expect(ada.getByText('red panda')).toBeHidden();
  await ada.getByRole('switch', { name: /Show the phrase/ }).check();
  await expect(shown(ada, 'red panda')).toBeVisible();
  await expect(ada.getByRole('img', { name: /3 letters: blank, E, blank/ })).toBeVisible();
  await ada.getByText('See the results on another device').click();
  await expectAccessible(ada);
});

test('a phrase or clue that will not do is refused, and nothing typed is lost', async ({
  person,
  server,
}) => {
  const page = await person();
  await page.goto(at(server, 'challenge'));
  await page.getByLabel('Secret phrase').fill('привет');
  await expect(page.getByRole('alert')).toContainText('Russian');
  await page.getByLabel('Secret phrase').fill('otter');
  await page.getByLabel('Clue (optional)').fill('An otter');
  await page.getByLabel('Your name').fill('Ada');
  await button(page, 'Make the link').click();
  await expect(page.getByRole('alert')).toContainText('clue');
  await expect(page.getByLabel('Secret phrase')).toHaveValue('otter');
});

test('the private link opens the results elsewhere and leaves the address; a cut one does not', {
  tag: '@extra',
}, async ({ person, server }) => {
  const [ada, laptop] = [await person(), await person()];
  await ada.goto(at(server, 'challenge'));
  const link = await setChallenge(ada, 'otter');
  await ada.getByText('See the results on another device').click();
  const secret = await ada.getByLabel('Private link').inputValue();
  await laptop.goto(secret.slice(0, -3));
  await expect(shown(laptop, /private link is not complete/)).toBeVisible();
  await expectAccessible(laptop);
  await laptop.goto(secret);
  await expect(heading(laptop, 'How everyone did')).toBeVisible();
  await expect(laptop).toHaveURL(link);

  await laptop.goto(at(server));
  await laptop.getByRole('link', { name: /^Challenges/ }).click();
  await expect(laptop.getByRole('link', { name: /Your phrase of 5 letters/ })).toBeVisible();
  await expectAccessible(laptop);
  await button(laptop, /^Forget:/).click();
  await button(laptop, 'Forget it').click();
  await laptop.goto(link);
  await expect(heading(laptop, 'Ada has a challenge for you')).toBeVisible();
});

test('on plain http with storage blocked, a challenge is set, copied and played on one device', async ({
  person,
  server,
}) => {
  const page = await person();
  await blockStorage(page);
  await page.goto(plainHttp(server, 'challenge'));
  await setChallenge(page, 'otter');
  await page.reload();
  expect(await copied(page, 'Copy link')).toMatch(/^http:.*\/c\/[\w-]{22}$/);
  await button(page, 'Play it on this device').click();
  await accept(page, undefined, 'Ben');
  await guess(page, 'T');
  await page.reload();
  await expectBoard(page, '_TT__');
  await page.goBack();
  await expect(shown(page, 'Guessing: 2 of 5 letters, 0 misses')).toBeVisible();
});

test('results outlast an outage, and the expiry of the friend’s room', { tag: '@extra' }, async ({
  person,
  ownServer,
}) => {
  const server = await ownServer();
  const [ada, ben] = [await person(), await person()];
  await ada.goto(at(server, 'challenge'));
  const link = await setChallenge(ada, 'ox');
  await accept(ben, link, 'Ben');
  await guess(ben, 'OX');
  await expect(shown(ada, 'Solved without a miss')).toBeVisible();
  await server.kill();
  await expect(ada.getByRole('alert')).toContainText('out of date');
  await expect(shown(ada, 'Solved without a miss')).toBeVisible();
  await expireRooms(server);
  await expect(ada.getByRole('alert')).toBeHidden();
  await expect(shown(ada, 'Solved without a miss')).toBeVisible();
  await ben.reload();
  await expect(heading(ben, 'You have played this challenge')).toBeVisible();
  await expectAccessible(ben);
});

test('a link to no challenge says so', async ({ person, server }) => {
  const page = await person();
  await page.goto(at(server, 'c/nothing'));
  await expect(page.getByRole('alert')).toContainText('no such challenge');
});

test('the setter sees how hard the phrase is, and what is wrong with it only once', async ({
  person,
  server,
}) => {
  const page = await person();
  await page.goto(at(server, 'challenge'));
  await page.getByLabel('Secret phrase').fill('jazz');
  await expect(shown(page, /Brutal: about \d+\.\d misses/)).toBeVisible();
  await unfold(page);
  await page.getByLabel('Alphabet').selectOption('el');
  await expect(shown(page, /Brutal/)).toBeHidden();
  await button(page, 'Make the link').click();
  await expect(page.getByRole('alert')).toContainText('The Greek alphabet has no letter J');
});

/** Ada has set `ox`. */
async function withChallenge(person, server) {
  const ada = await person();
  await ada.goto(at(server, 'challenge'));
  await unfold(ada);
  await ada.getByLabel('Misses', { exact: true }).selectOption('2');
  return { ada, link: await setChallenge(ada, 'ox') };
}

test('an invitation from a challenge, and its room’s own link, give a friend their own try', {
  tag: '@extra',
}, async ({ person, server }) => {
  const { link } = await withChallenge(person, server);
  const [ben, cy] = [await person(), await person()];
  await accept(ben, link, 'Ben');
  await guess(ben, 'OX');
  expect(await invitationOf(ben)).toBe(link);
  const [{ code }] = await ben.evaluate(() => JSON.parse(localStorage.getItem('hangman/accepted')));
  await accept(cy, at(server, `r/${code}`), 'Cy');
  await expectBoard(cy, '__');
});

test('a try after forgetting the first is marked, and does not top the results', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const { ada, link } = await withChallenge(person, server);
  const ben = await person();
  await accept(ben, link, 'Ben');
  await guess(ben, 'AE');
  await ben.goto(at(server, 'challenge'));
  await button(ben, /^Forget:/).click();
  await button(ben, 'Forget it').click();
  await ben.goto(link);
  await expect(shown(ben, /Ada will see this as a second try/)).toBeVisible();
  await accept(ben, undefined, 'Benny');
  await guess(ben, 'OX');
  await expect(ada.getByRole('listitem')).toHaveText([
    'Ben Not solved: 0 of 2 letters',
    'Benny Solved without a miss Second try',
  ]);
  await expect(shown(ada, '0 of 1 solved it.')).toBeVisible();
});

test('two friends with one name both count, and a second try is one that its player owns to', {
  tag: '@extra',
}, async ({ person, server }) => {
  const { ada, link } = await withChallenge(person, server);
  for (const [letters, ownsUp] of [
    ['AE', false],
    ['OX', false],
    ['OX', true],
  ]) {
    const sam = await person(NARROW);
    await sam.goto(link);
    await sam.getByRole('switch', { name: 'I have played this one before' }).setChecked(ownsUp);
    await accept(sam, undefined, 'Sam');
    await guess(sam, letters);
  }
  await expect(ada.getByRole('listitem')).toHaveText([
    'Sam 2 Solved without a miss',
    'Sam Not solved: 0 of 2 letters',
    'Sam Solved without a miss Second try',
  ]);
  await expect(shown(ada, '1 of 2 solved it.')).toBeVisible();
});

test('the setter’s device serves one player after another, and keeps the setter’s name', {
  tag: '@extra',
}, async ({ person, server }) => {
  const { ada } = await withChallenge(person, server);
  await button(ada, 'Play it on this device').click();
  await expect(ada.getByLabel('Your name')).toHaveValue('');
  await accept(ada, undefined, 'Ben');
  await guess(ada, 'OX');
  await button(ada, 'Next player').click();
  await expect(ada.getByText(/The phrase was/)).toHaveCount(0);
  await accept(ada, undefined, 'Cy');
  await guess(ada, 'X');
  await ada.goBack();
  await button(ada, 'Go on with Cy’s try').click();
  await expectBoard(ada, '_X');
  await ada.goBack();
  await button(ada, 'Play it on this device').click();
  await accept(ada, undefined, 'Di');
  await ada.goBack();
  await expect(ada.getByRole('listitem')).toHaveText([/^Ben Solved without a miss\s*$/, /^Cy/, /^Di/]);
  await ada.getByRole('link', { name: 'Set another' }).click();
  await expect(ada.getByLabel('Your name')).toHaveValue('Ada');
});

test('a name of spaces is refused, from a friend and from a setter', async ({ person, server }) => {
  const { link } = await withChallenge(person, server);
  const page = await person();
  await page.goto(link);
  await page.getByLabel('Your name').fill('   ');
  await button(page, 'Start guessing').click();
  await expect(page.getByRole('alert')).toHaveText('A name is needed.');
  await page.goto(at(server, 'challenge'));
  await page.getByLabel('Secret phrase').fill('otter');
  await page.getByLabel('Your name').fill('   ');
  await button(page, 'Make the link').click();
  await expect(page.getByRole('alert')).toHaveText('A name is needed.');
});

test('a result offers a challenge back, on the same terms', { tag: '@extra' }, async ({ person, server }) => {
  const { ada, link } = await withChallenge(person, server);
  const ben = await person(NARROW);
  await accept(ben, link, 'Ben');
  await guess(ben, 'OX');
  await ben.getByRole('link', { name: 'Challenge Ada back' }).click();
  await expect(heading(ben, 'Challenge Ada back')).toBeVisible();
  await ben.getByLabel('Secret phrase').fill('yak');
  await button(ben, 'Make the link').click();
  await expect(shown(ben, /Send the link to Ada/)).toBeVisible();
  await ada.goto(await ben.getByLabel('Link for your friends').inputValue());
  await expect(heading(ada, 'Ben has a challenge for you')).toBeVisible();
  await expect(shown(ada, /before you make 2 misses/)).toBeVisible();
});

test('a foreign letter offers its alphabet, and a failed rating another try', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const page = await person(NARROW);
  await page.goto(at(server, 'challenge'));
  await failOnce(page, /api\/ratings/);
  await page.getByLabel('Secret phrase').fill('jazz');
  await button(page, 'Try again').click();
  await expect(shown(page, /Brutal/)).toBeVisible();
  await page.getByLabel('Secret phrase').fill('кот');
  await expectAccessible(page);
  await button(page, 'Switch to Russian').click();
  await page.goto(await setChallenge(page, 'кот'));
  await button(page, 'Play it on this device').click();
  await expect(shown(page, /with the Russian alphabet/)).toBeVisible();
});
