import { expectAccessible } from './checks.ts';
import {
  at,
  button,
  expectBoard,
  guess,
  host,
  hostClass,
  join,
  key,
  leave,
  ONWARD,
  setPhrase,
  shown,
  unfold,
  withFriends,
} from './moves.ts';
import { expect, test } from './stage.ts';

async function seatThree(person, server, settings) {
  const [ada, ben, cy] = [await person(), await person(), await person()];
  const code = await host(ada, server, { suspects: 3, ...settings });
  await join(ben, server, code, 'Ben');
  await join(cy, server, code, 'Cy');
  return { ada, ben, cy, code };
}

test('suspects take turns, a latecomer waits, and a match ends with a scoreboard and a rematch', {
  tag: '@extra',
}, async ({ person, server }) => {
  const { ada, ben, cy, code } = await seatThree(person, server, { rounds: 1 });
  await setPhrase(ada, 'banana');
  await expect(shown(cy, 'Waiting for Ben to guess.')).toBeVisible();
  await cy.keyboard.press('x');
  await expect(shown(cy, 'It is not your turn.')).toBeVisible();
  await guess(ben, 'A');
  const dee = await person();
  await join(dee, server, code, 'Dee');
  await expect(shown(dee, 'You play from the next round.')).toBeVisible();
  await guess(cy, 'N');
  await guess(ben, 'B');

  await expect(cy.getByRole('heading', { name: 'Ben wins the match!' })).toBeVisible();
  await expect(cy.locator('[data-result] tbody tr')).toHaveText(['Ben104', 'Cy102', 'Ada010', 'Dee000']);
  await expect(shown(cy, 'Waiting for Ada to start a rematch.')).toBeVisible();
  await expect(shown(cy, 'Ranked by rounds won, then points')).toBeVisible();
  await expectAccessible(cy);
  await button(ada, 'Rematch').click();
  await expect(ben.getByLabel('Secret phrase')).toBeFocused();
  await button(cy, 'Last result').click();
  await expect(cy.getByRole('heading', { name: 'Ben wins the match!' })).toBeVisible();
});

test('votes show on the keys, and the most-voted letter is played', async ({ person, server }) => {
  const { ada, ben, cy } = await seatThree(person, server, { voting: true, clock: 120 });
  await setPhrase(ada, 'banana');
  await guess(ben, 'A');
  await expect(key(ben, 'A')).toHaveAccessibleName('A, your vote, 1 vote');
  await expect(key(cy, 'A')).toHaveAccessibleName('A, 1 vote');
  await expect(shown(ben, 'Waiting for Cy to vote.')).toBeVisible();
  await expect(ben.getByRole('timer')).toHaveAccessibleName(/^\d+ seconds left$/);
  await expectAccessible(ben);
  await guess(cy, 'Z');
  await expectBoard(ada, '_A_A_A');

  await button(ben, /^Hint/).click();
  await button(ada, 'Close the vote').click();
  await expect(shown(cy, 'A hint led the vote, but lacked a majority.')).toBeVisible();
  await expect(cy.locator('[aria-live]')).toContainText('A hint led the vote');
  await guess(cy, 'N');
  // So soon after the first, a press may be taken for half of a double click.
  await expect(async () => {
    if (await button(ada, 'Close the vote').isVisible()) await button(ada, 'Close the vote').click();
    await expect(shown(ada, /2 of the letter N/)).toBeVisible({ timeout: 1000 });
  }).toPass();
  await expectBoard(ben, '_ANANA');
  await button(ben, /^Solve/).click();
  await ben.keyboard.type('banana\n');
  await expect(shown(ben, '“banana” · 1 vote')).toBeVisible();
  await expect(shown(cy, 'A whole phrase · 1 vote')).toBeVisible();
  await cy.keyboard.press('?');
  await expect(cy.locator('[aria-live]')).toContainText('1 for a whole phrase');
  expect(await cy.content()).not.toContain('banana');
  await button(cy, /^Solve/).click();
  await cy.keyboard.type('banana\n');
  await expect(shown(ben, 'You win!')).toBeVisible();
});

test('a class has no gallows and no chat, and its projector hides the code and moves on', {
  tag: '@extra',
}, async ({ person, server }) => {
  const [teacher, pupil] = [await person(), await person()];
  await teacher.goto(server.url);
  await hostClass(teacher);
  await teacher.getByRole('radio', { name: 'I do' }).check();
  await unfold(teacher);
  await teacher.getByRole('radio', { name: 'By vote' }).check();
  await button(teacher, 'Open the class room').click();
  await setPhrase(teacher, 'ox');
  const code = teacher.url().split('/').at(-1);
  await join(pupil, server, code, 'Jo');
  await expect(pupil.getByRole('img', { name: /^A snowman/ })).toBeVisible();
  await expect(pupil.getByRole('heading', { name: 'Chat' })).toBeHidden();

  const projector = await teacher.context().newPage();
  const heard = [];
  projector.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => heard.push(String(payload))),
  );
  await projector.goto(await teacher.getByRole('link', { name: 'Projector' }).evaluate((link) => link.href));
  await expect(shown(projector, code)).toBeVisible();
  await expect(projector.getByRole('img', { name: /^QR code/ })).toBeVisible();
  await expectAccessible(projector);
  await projector.getByRole('switch', { name: 'Hide the code' }).click();
  await projector.reload();
  await guess(pupil, 'O');
  await expectBoard(projector, 'O_');
  expect(`${projector.url()} ${await projector.content()}`).not.toContain(code);
  await expect(projector.getByRole('img', { name: /^QR code/ })).toBeHidden();
  expect(heard.join()).toContain('"O_"');
  expect(heard.join()).not.toContain('"ox"');

  await guess(pupil, 'X');
  await expect(shown(projector, 'Jo wins! The phrase was ox')).toBeVisible();
  await button(teacher, ONWARD).click();
  await setPhrase(teacher, 'yak');
  await expectBoard(projector, '___');
});

test('two people on one screen take a masked phrase and then its letters', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const page = await person();
  await page.goto(server.url);
  await withFriends(page, 'Share one screen');
  await button(page, 'Start').click();
  await setPhrase(page, 'walrsu', 'Tusks');
  await button(page, 'Take it back').click();
  await expect(page.getByLabel('Secret phrase')).toHaveValue('');
  await setPhrase(page, 'walrus');
  await expect(shown(page, 'Tap the letters that are called out.')).toBeVisible();
  expect(await page.content()).not.toMatch(/walrus/i);
  await guess(page, 'WALRUS');
  await button(page, ONWARD).click();
  await expect(page.getByLabel('Secret phrase')).toHaveValue('');
});

test('chat stays text, holds back the phrase, and can be switched off', async ({ person, server }) => {
  const [ada, ben] = [await person(), await person({ viewport: { width: 390, height: 844 } })];
  await join(ben, server, await host(ada, server), 'Ben');
  await setPhrase(ada, 'banana');
  const message = ada.getByRole('textbox', { name: 'Message' });
  await message.fill('It is BANANA');
  await message.press('Enter');
  await expect(ada.getByRole('alert')).toContainText('held back');
  await message.fill('<b>good luck</b>');
  await message.press('Enter');
  await button(ben, 'Chat, 1 unread').click();
  await expect(ben.getByRole('region', { name: 'Messages' })).toHaveText('Ada <b>good luck</b>');
  await expectAccessible(ben);
  await button(ben, 'Applause').click();
  await expect(ada.locator('[aria-live]')).toContainText('Applause from Ben');

  await button(ada, 'Settings').click();
  await unfold(ada);
  await ada.getByRole('switch', { name: 'Chat and reactions' }).uncheck();
  await button(ada, 'Save settings').click();
  await expect(button(ben, /^Chat/)).toBeHidden();
});

test('the host changes settings, skips, locks and removes, and a spectator takes the seat', async ({
  person,
  server,
}) => {
  const [ada, ben, cy] = [await person(), await person(), await person()];
  const code = await host(ada, server, { swap: false });
  await join(ben, server, code, 'Ben');
  await cy.goto(at(server, `r/${code}/watch`));
  await setPhrase(ada, 'banana');
  await guess(ben, 'Z');
  await button(ada, 'Skip round').click();
  await button(ada.getByRole('dialog'), 'Skip round').click();
  await expect(shown(ben, 'The host skipped the last round.')).toBeVisible();
  await button(ada, 'Settings').click();
  await unfold(ada);
  await ada.getByLabel('Misses').selectOption('9');
  await ada.getByRole('radio', { name: 'Balloons' }).check();
  await button(ada, 'Save settings').click();
  await expect(ben.getByRole('img', { name: '9 balloons, 0 popped' })).toBeVisible();

  await ada.getByRole('switch', { name: 'Lock the room' }).check();
  await button(ada, 'Remove Ben').click();
  await button(ada, 'Remove').click();
  await expect(ben.getByRole('heading', { name: 'You no longer have a seat here' })).toBeVisible();
  await expect(ada.locator('body')).not.toContainText('Ben');
  await button(ben, 'Back to the room').click();
  await expect(shown(ben, 'The room is locked, so you are watching.')).toBeVisible();

  await ada.getByRole('switch', { name: 'Lock the room' }).uncheck();
  await button(cy, 'Take a suspect’s seat').click();
  await cy.keyboard.type('Cy\n');
  await expect(ada.getByRole('rowheader', { name: /^Cy/ })).toBeVisible();
  await leave(ada);
  await button(cy, 'Play a phrase from the list').click();
  await expect(shown(cy, 'Your move')).toBeVisible();
  await button(ada, 'Back to the room').click();
  await button(ada.locator('[data-prompt] ~ *'), 'Take the judge’s seat').click();
  await expect(button(ada, 'Forgive a miss')).toBeVisible();
});
