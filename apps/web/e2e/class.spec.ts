import {
  button,
  expectBoard,
  guess,
  host,
  hostClass,
  join,
  leave,
  ONWARD,
  setPhrase,
  shown,
  unfold,
} from './moves.ts';
import { expect, PHONE, test } from './stage.ts';

const CLASS = { classroom: true, suspects: 40, voting: true, swap: false, chat: false };

test('the teacher keeps the focus when the button that had it goes', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const [teacher, jo, kit] = [await person(), await person(), await person()];
  const code = await host(teacher, server, { ...CLASS, role: 'spectator', judge: 'file' });
  await join(jo, server, code, 'Jo');
  await join(kit, server, code, 'Kit');
  const prompt = teacher.locator('[data-prompt]');
  await button(teacher, 'Start the game').press('Enter');
  await expect(prompt).toBeFocused();
  await guess(jo, 'E');
  await button(teacher, 'Close the vote').press('Enter');
  await expect(prompt).toBeFocused();
  await button(teacher, 'Remove Kit').press('Enter');
  await button(teacher, 'Remove').press('Enter');
  await expect(prompt).toBeFocused();

  await teacher.setViewportSize(PHONE.viewport);
  await button(teacher, 'Room and players').press('Enter');
  await button(teacher, 'Settings').press('Enter');
  await unfold(teacher);
  await teacher.getByRole('radio', { name: 'Balloons' }).check();
  await button(teacher, 'Save settings').press('Enter');
  await expect(button(teacher, 'Room and players')).toBeFocused();
  await teacher.keyboard.press('Enter');
  await button(teacher, 'Remove Jo').press('Enter');
  await button(teacher, 'Remove').press('Enter');
  await expect(teacher.getByRole('dialog')).toBeFocused();
});

test('once the teacher has left, a pupil is not told to wait for the next round', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const [teacher, jo] = [await person(), await person()];
  await join(jo, server, await host(teacher, server, { ...CLASS, rounds: 3 }), 'Jo');
  await setPhrase(teacher, 'ox');
  await guess(jo, 'OX');
  const status = jo.locator('[data-result]').getByRole('status');
  await expect(status).toHaveText('Waiting for Ada to start the next round. It will open here by itself.');
  await button(teacher, 'Stop playing').click();
  await expect(status).toHaveText('Ada has left.');
  await button(jo, ONWARD).click();
  await button(jo, 'Play a phrase from the list').click();
  await expect(shown(jo, 'Your move')).toBeVisible();
});

test('a teacher needs no name, and a pupil is asked before leaving a locked room', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const [teacher, jo] = [await person(), await person(PHONE)];
  await teacher.goto(server.url);
  await hostClass(teacher);
  await teacher.getByRole('radio', { name: 'I do' }).check();
  await button(teacher, 'Open the class room').click();
  await teacher.waitForURL(/\/r\//);
  await join(jo, server, teacher.url().split('/').at(-1), 'Jo');
  await setPhrase(teacher, 'ox');
  await guess(jo, 'OX');
  await expect(shown(jo, 'Waiting for Teacher to start the next round.')).toBeVisible();
  await teacher.getByRole('switch', { name: 'Lock the room' }).check();
  await expect(teacher.getByRole('switch', { name: 'Lock the room' })).toBeChecked();
  await jo.reload();
  await button(jo, 'Stop playing').click();
  await expect(jo.getByRole('dialog')).toContainText('The room is locked');
  await button(jo, 'Cancel').click();
  await expect(button(teacher, 'Remove Jo')).toBeVisible();
  await leave(jo, 'Stop playing');
  await expect(button(teacher, 'Remove Jo')).toBeHidden();
});

test('votes and calls are read out, and a judging teacher is on the class’s side', async ({
  person,
  server,
}) => {
  const [teacher, jo, kit] = [await person(), await person(), await person()];
  const code = await host(teacher, server, { ...CLASS, rounds: 1 });
  await join(jo, server, code, 'Jo');
  await join(kit, server, code, 'Kit');
  await setPhrase(teacher, 'ox');
  const heard = (page) => page.locator('[aria-live]');
  await guess(jo, 'O');
  await expect(heard(jo)).toContainText('You voted for O.');
  await jo.keyboard.press('?');
  await expect(heard(jo)).toContainText('You voted for O. Votes: 1 for O. Waiting for Kit');
  await button(jo, /^Hint/).click();
  await expect(heard(kit)).toContainText('Someone calls for a hint');
  await guess(kit, 'O');
  await expectBoard(jo, 'O_');
  for (const pupil of [jo, kit]) await guess(pupil, 'X');

  await expect(shown(teacher, 'The suspects win!')).toBeVisible();
  await button(kit, 'Stop playing').click();

  await expect(shown(teacher, 'Kit has left.')).toBeVisible();
  await expect(teacher.getByRole('heading', { name: 'Kit wins the match!' })).toBeVisible();
  await expect(teacher.locator('[data-result] tbody tr')).toHaveText(['Kit102', 'Jo101']);
});

test('a room is forgotten only after asking', async ({ person, server }) => {
  const teacher = await person();
  const code = await host(teacher, server, CLASS);
  await teacher.goto(server.url);
  await button(teacher, `Forget room ${code}`).click();
  await button(teacher, 'Cancel').click();
  await button(teacher, `Forget room ${code}`).click();
  await button(teacher, 'Forget it').click();
  await expect(teacher.getByText(code)).toHaveCount(0);
});
