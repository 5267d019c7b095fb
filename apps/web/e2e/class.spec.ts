import { button, expectBoard, guess, host, join, setPhrase, shown } from './moves.ts';
import { expect, PHONE, test } from './stage.ts';

const CLASS = { classroom: true, suspects: 40, voting: true, swap: false, chat: false };

test('pupils follow the teacher to the next round, but not from under a review', async ({
  person,
  server,
}) => {
  const [teacher, jo, kit] = [await person(), await person(PHONE), await person()];
  const code = await host(teacher, server, CLASS);
  await join(jo, server, code, 'Jo');
  await join(kit, server, code, 'Kit');
  await setPhrase(teacher, 'aa');
  for (const pupil of [jo, kit]) await guess(pupil, 'A');
  await expect(shown(jo, 'You win!')).toBeVisible();
  await button(kit, /^Review/).click();
  await button(teacher, 'Play again').click();
  await setPhrase(teacher, 'yak');
  await expectBoard(jo, '___');
  await expect(kit.getByRole('dialog')).toBeVisible();
  await button(kit, 'Close').click();
  await expectBoard(kit, '___');
  await kit.keyboard.press('y');
  await expect(shown(teacher, 'Waiting for Jo to vote.')).toBeVisible();
});
