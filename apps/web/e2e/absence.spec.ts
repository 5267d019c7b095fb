import { seatBots } from './bots.ts';
import { overflowOf } from './checks.ts';
import {
  button,
  expectBoard,
  guess,
  host,
  join,
  key,
  ONWARD,
  openProjector,
  setPhrase,
  shown,
} from './moves.ts';
import { expect, PHONE, test } from './stage.ts';

const EXTRA = { tag: '@extra' };

test('a race waits for a racer who loses the network, and says when a move came too late', async ({
  person,
  server,
}) => {
  const [teacher, jo] = [await person(), await person(PHONE)];
  const code = await host(teacher, server, { classroom: true, race: true });
  await join(jo, server, code, 'Jo');
  const [kit] = await seatBots(server, code, ['Kit']);
  const wall = await openProjector(teacher);
  await setPhrase(teacher, 'ox');
  await expectBoard(jo, '__');
  await kit.solve(1, 'ox');

  await jo.context().setOffline(true);
  for (const letter of 'OX') await key(jo, letter).click();
  await expect(shown(wall, 'Waiting for Jo, who is offline.')).toBeVisible();
  // Longer than a turn would wait.
  await jo.waitForTimeout(6000);
  await jo.context().setOffline(false);
  await expect(shown(teacher, '2 of 2 solved it!')).toBeVisible();
  await expect(shown(jo, /Jo.*1 win$/)).toBeVisible();

  await button(teacher, ONWARD).click();
  await setPhrase(teacher, 'cat');
  await expectBoard(jo, '___');
  await jo.context().setOffline(true);
  await key(jo, 'C').click();
  await kit.solve(2, 'cat');
  await expect(shown(teacher, 'Waiting for Jo, who is offline.')).toBeVisible();
  await button(teacher, 'End the round').click();
  await button(teacher.getByRole('dialog'), 'End the round').click();
  await expect(shown(teacher, '1 of 1 solved it!')).toBeVisible();
  await jo.context().setOffline(false);
  await expect(shown(jo, 'Your move did not arrive in time, so it was not played.')).toBeVisible();
  kit.close();
});

test('the projector says that a race was skipped', EXTRA, async ({ person, server }) => {
  const teacher = await person();
  const code = await host(teacher, server, { classroom: true, race: true });
  const [kit] = await seatBots(server, code, ['Kit']);
  const wall = await openProjector(teacher);
  await setPhrase(teacher, 'ox');
  await button(teacher, /^Skip/).click();
  await button(teacher.getByRole('dialog'), /^Skip/).click();
  await setPhrase(teacher, 'cat');
  await expectBoard(wall, '___');
  await expect(shown(wall, 'The host skipped the last round.')).toBeVisible();
  kit.close();
});

test(
  'no button or refusal outlives its moment, and a round’s winner is not taken for the match’s',
  EXTRA,
  async ({ person, server }) => {
    const [ada, ben] = [await person(PHONE), await person()];
    await join(ben, server, await host(ada, server, { rounds: 3, swap: false, misses: 2 }), 'Ben');
    await setPhrase(ada, 'ox');
    const place = await button(ada, 'Forgive a miss').boundingBox();
    await expect(button(ada, 'Take it back')).toBeVisible();
    expect(await overflowOf(ada)).toEqual({ across: 0, down: 0 });
    await guess(ben, 'Z');
    await expect(button(ada, 'Take it back')).toBeHidden();
    expect(await button(ada, 'Forgive a miss').boundingBox()).toEqual(place);

    await button(ada, /^Chat/).click();
    await ada.getByRole('textbox', { name: 'Message' }).fill('it is ox');
    await ada.keyboard.press('Enter');
    await expect(ada.getByRole('dialog').getByRole('alert')).toBeVisible();
    await guess(ben, 'Y');
    await expect(ada.getByRole('dialog').getByRole('alert')).toBeHidden({ timeout: 3000 });
    await button(ada, 'Close').click();

    for (const letters of ['ZY', 'OX']) {
      for (const page of [ada, ben]) await button(page, ONWARD).click();
      await setPhrase(ada, 'ox');
      await guess(ben, letters);
    }
    await expect(shown(ben, 'Ada wins the match!')).toBeVisible();
    await expect(shown(ben, 'You win this round.')).toBeVisible();
    await expect(shown(ada, 'You lose this round.')).toBeVisible();
  },
);
