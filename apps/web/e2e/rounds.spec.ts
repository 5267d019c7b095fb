import { writeFileSync } from 'node:fs';
import {
  at,
  button,
  expectBoard,
  guess,
  host,
  join,
  key,
  ONWARD,
  playAlone,
  setPhrase,
  shown,
  unfold,
  withFriends,
} from './moves.ts';
import { expect, test } from './stage.ts';

test('judge, suspect and spectator play a won and a lost round through a refresh and a kill -9', async ({
  person,
  ownServer,
}) => {
  const server = await ownServer();
  const [ada, ben, watcher] = [await person(), await person(), await person()];
  const heard = [];
  for (const page of [ben, watcher]) {
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => heard.push(String(payload))),
    );
  }
  await ada.goto(server.url);
  await withFriends(ada);
  await ada.getByLabel('Your name').fill('Ada');
  await button(ada, 'Create room').click();
  const code = (await ada.getByLabel('Invitation link').inputValue()).split('/').at(-1);
  await join(ben, server, code.toLowerCase(), 'Ben');
  await expect(shown(ben, 'Waiting for Ada to choose a phrase.')).toBeVisible();

  await ada.getByLabel('Secret phrase').fill('Polar bear');
  await expect(ada.getByLabel('Secret phrase')).toHaveCSS('-webkit-text-security', 'disc');
  await expectBoard(ada, '_____ ____');
  await setPhrase(ada, 'Polar bear', 'White');
  await guess(ben, 'AT');
  await expect(ben).toHaveTitle(/Your move/);
  await expect(shown(ada, 'Ben’s guess of T is incorrect.')).toBeVisible();
  await expectBoard(ada, '___A_ __A_');
  await button(ada, 'Show phrase').click();
  await expectBoard(ada, 'POLAR BEAR');

  await watcher.goto(at(server, `r/${code}`));
  await expect(shown(watcher, 'Every seat is taken, so you are watching.')).toBeVisible();
  await expectBoard(watcher, '___A_ __A_');
  await expect(shown(ben, '1 watching')).toBeVisible();

  await ben.reload();
  await expect(key(ben, 'T')).toHaveAccessibleName('T, miss');
  await guess(ben, 'POLRB');
  expect(heard.join()).toContain('POLAR B_AR');
  expect(heard.join()).not.toMatch(/bear/i);
  await guess(ben, 'E');
  await expect(shown(ben, 'You win! The phrase was Polar bear')).toBeVisible();
  await expect(shown(ada, 'You lose. The phrase was Polar bear')).toBeVisible();
  await expect(shown(watcher, 'Ben wins! The phrase was Polar bear')).toBeVisible();
  await expect(shown(watcher, 'Waiting for Ada or Ben to start the next round.')).toBeVisible();

  await button(ben, ONWARD).click();
  await setPhrase(ben, 'jazz');
  await button(ada, ONWARD).click();
  await expectBoard(watcher, '____');
  await guess(ada, 'AEI');

  await server.kill();
  await expect(shown(ada, 'Connection lost')).toBeVisible();
  await ada.keyboard.type('ou');
  await expect(key(ada, 'U')).toHaveAccessibleName('U, sending');
  await server.restart();
  await expect(watcher.getByRole('img', { name: 'Wrong guesses: E, I, O, U' })).toBeVisible();
  await expect(shown(ada, 'Connection lost')).toBeHidden();

  await guess(ada, 'ST');
  await expect(shown(ada, 'You lose. The phrase was jazz')).toBeVisible();
  await expect(shown(ben, 'You win! The phrase was jazz')).toBeVisible();
  await expect(shown(watcher, 'Ada loses. The phrase was jazz')).toBeVisible();
  await button(ben, 'Stop playing').click();
  await expect(ben.getByRole('heading', { name: 'Thanks for playing!' })).toBeVisible();
  await expect(shown(ben, '2 wins and 0 losses')).toBeVisible();
  await expect(ben.locator('[aria-live]')).toContainText('Thanks for playing!');
  await expect(ben.locator('[aria-live]')).not.toContainText(/Ben has left|safe\.\s*Thanks/);
  await expect(shown(ada, 'Ben has left.')).toBeVisible();
});

test('a server that falls silent is reported, and the move is played once when it wakes', {
  tag: '@extra',
}, async ({ person, ownServer }) => {
  const [page, server] = [await person(), await ownServer()];
  await playAlone(page, server, 'banana');
  process.kill(server.pid, 'SIGSTOP');
  await page.keyboard.type('za');
  await expect(shown(page, 'Connection lost')).toBeVisible();
  await button(page, /^Solve/).click();
  await expect(page.getByRole('dialog').getByText('Connection lost').first()).toBeVisible();
  await page.keyboard.press('Escape');
  process.kill(server.pid, 'SIGCONT');
  await expectBoard(page, '_A_A_A');
  await expect(shown(page, '5 misses left')).toBeVisible();
  await expect(shown(page, 'Connection lost')).toBeHidden();
});

test('solo play wraps around a two-line file, and the browser keeps the record', async ({
  person,
  ownServer,
}, info) => {
  writeFileSync(info.outputPath('phrases.txt'), 'cat\nice age\n');
  const server = await ownServer(['--phrases', info.outputPath('phrases.txt')]);
  const page = await person();
  await page.goto(server.url);
  await button(page, 'Options for solo').click();
  await unfold(page);
  await expect(shown(page, '2 entries of 3 to 6 letters, in English.')).toBeVisible();
  await page.getByLabel('Order').selectOption('sequential');
  await button(page, 'Start with these options').click();
  for (const [letters, ending] of [
    ['ZYXWVU', 'You lose. The phrase was cat'],
    ['ICEAG', 'You win! The phrase was ice age'],
    ['CAT', 'You win! The phrase was cat'],
  ]) {
    await guess(page, letters);
    await page.reload();
    await expect(shown(page, ending)).toBeVisible();
    await button(page, ONWARD).click();
  }
  await expectBoard(page, '___ ___');
  await page.getByRole('link', { name: 'Hangman, home' }).click();
  await expect(page.locator('dl', { hasText: 'Best streak' })).toHaveText('Wins2Losses1Streak2Best streak2');
  await page.getByRole('link', { name: /Solo ·/ }).click();
  await expect(page.getByRole('heading', { name: 'Round 4' })).toBeVisible();
});

test('a second tab shares the seat, and moves on with the first', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const first = await person();
  const code = await host(first, server, { oneScreen: true });
  await setPhrase(first, 'ox');
  const second = await first.context().newPage();
  await second.goto(at(server, `r/${code}`));
  await guess(second, 'O');
  await expectBoard(first, 'O_');
  await guess(first, 'X');
  await button(second, ONWARD).click();
  await expect(first.getByLabel('Secret phrase')).toBeVisible();
});

test('the judge is told what is wrong, sees the difficulty, gives a clue and forgives', async ({
  person,
  server,
}) => {
  const [ada, ben] = [await person(), await person()];
  await join(ben, server, await host(ada, server), 'Ben');
  await ada.getByLabel('Secret phrase').fill('жук');
  await expect(ada.getByRole('alert')).toContainText('The English alphabet has no letter Ж; Russian has it.');
  await ada.getByLabel('Secret phrase').fill('jazz');
  await expect(shown(ada, /Brutal: about \d+\.\d misses/)).toBeVisible();
  await ada.getByLabel('Clue (optional)').fill('All that jazz');
  await button(ada, 'Set the phrase').click();
  await expect(ada.getByRole('alert')).toContainText('may not contain the phrase');
  await setPhrase(ada, 'jazz', 'Music');

  await guess(ben, 'E');
  await button(ada, 'Give a clue').click();
  await ada.keyboard.type('New Orleans\n');
  await expect(shown(ben, 'New Orleans')).toBeVisible();
  await button(ada, 'Forgive a miss').click();
  await expect(shown(ben, '6 misses left')).toBeVisible();
  await button(ben, /^Hint/).click();
  await expect(shown(ben, '5 misses left')).toBeVisible();

  await button(ben, /^Solve/).click();
  await ben.keyboard.type('blues\n');
  await expect(ben.getByRole('alert')).toHaveText('The phrase has 4 letters, and that guess has 5.');
  await ben.getByRole('textbox', { name: 'The whole phrase' }).fill('JAZZ');
  await ben.keyboard.press('Enter');
  await expect(button(ben, ONWARD)).toBeFocused();
  await expect(shown(ben, 'You win!')).toBeVisible();
});

test('a lone judge seats the computer, which says when it is guessing blind', async ({ person, server }) => {
  const ada = await person();
  await host(ada, server, { language: 'el', misses: 2 });
  await setPhrase(ada, 'ψωμί');
  await button(ada, 'Hard computer').click();
  await expect(ada.locator('[aria-live]')).toContainText('it is guessing blind');
  await expect(shown(ada, 'The phrase was ψωμί')).toBeVisible();
});

test('a mystery judge is guessed at before the phrase is shown', async ({ person, server }) => {
  const page = await person();
  await host(page, server, { role: 'suspect', judge: 'mystery', misses: 1, rounds: 1 });
  await key(page, 'Q').waitFor();
  await page.keyboard.type('qzxjvkw');
  await expect(shown(page, 'Was the judge honest, or was it dodging?')).toBeVisible();
  await expect(page.getByText('The phrase was')).toHaveCount(0);
  await expect(page.locator('[data-place=missed]')).toHaveCount(0);
  await button(page, 'Honest').click();
  await expect(
    shown(page, /Well spotted: the judge kept one word|Fooled: the judge was dodging/),
  ).toBeVisible();
  await expect(shown(page, 'The phrase was')).toBeVisible();
  await expect(shown(page, 'The match ends with 0 wins and 1 loss.')).toBeVisible();
});

test('a match’s scoreboard outlasts the rematch, across a refresh and if it came while one was away', async ({
  person,
  server,
}) => {
  const [ada, ben] = [await person(), await person()];
  const code = await host(ada, server, { rounds: 1, swap: false });
  await join(ben, server, code, 'Ben');
  await setPhrase(ada, 'ox');
  await expectBoard(ada, '__');
  await ada.goto('about:blank');
  await guess(ben, 'ZOX');
  await button(ben, 'Rematch').click();
  await expect(shown(ben, 'Waiting for Ada')).toBeVisible();

  for (const _ of ['return', 'refresh']) {
    await ada.goto(at(server, `r/${code}`));
    await expect(ada.getByRole('heading', { name: 'Ben wins the match!' })).toBeVisible();
    await expect(ada.locator('[data-result] tbody tr')).toHaveText(['Ben102', 'Ada011']);
  }
  await button(ada, 'Rematch').click();
  await expect(ada.getByLabel('Secret phrase')).toBeFocused();
});
