import { seatBots } from './bots.ts';
import { expectAccessible, overflowOf } from './checks.ts';
import { at, button, expectBoard, guess, host, join, key, openProjector, shown } from './moves.ts';
import { spoken } from './puzzles.ts';
import { expect, PHONE, test } from './stage.ts';
import { title, typeCode } from './teaching.ts';

/** A class with what its teacher does, over HTTP. */
async function newClass(server, pupils) {
  async function call(method, path, key, body) {
    const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };
    const answer = await fetch(at(server, `api/${path}`), { method, headers, body: JSON.stringify(body) });
    expect(answer.ok, path).toBe(true);
    return answer.status === 204 ? undefined : answer.json();
  }
  const { id, key, ...made } = await call('POST', 'classes', undefined, { name: '7b', pupils });
  return {
    ...made,
    call: (method, path, body) => call(method, `classes/${id}${path}`, key, body),
    setHomework: (asked) =>
      call('POST', 'assignments', undefined, { list: 'animals', class: { id, key }, ...asked }),
  };
}

test('a card opens a pupil’s homework and race on any device, and a shared one forgets them', async ({
  server,
  person,
}) => {
  const group = await newClass(server, ['Ada', 'Ben']);
  const [ada, ben] = group.pupils;
  const [phone, shared] = [await person(PHONE), await person()];
  await phone.goto(at(server, `me#${ada.code}`));
  await expect(title(phone, 'Hello, Ada!')).toBeVisible();
  expect(phone.url()).toBe(at(server, 'me'));
  await expect(shown(phone, 'No homework to do')).toBeVisible();

  const homework = await group.setHomework({ name: 'Week 1', count: 3, due: '2099-01-31T16:00:00Z' });
  const race = await group.call('POST', '/rooms', {
    name: 'Ms Ito',
    role: 'judge',
    settings: { race: true },
  });
  await expect(button(phone, 'Join the game')).toBeVisible({ timeout: 15_000 });
  await expectAccessible(phone);
  await button(phone, 'Start').click();
  await expect(title(phone, /^Word 1 of/)).toBeVisible();
  await button(phone, 'Stop for now').click();
  await expect(button(phone, 'Carry on as Ada')).toBeVisible();
  await expect(spoken(phone)).toContainText('Your place is saved');
  await phone.goto(at(server));
  await expect(phone.getByRole('link', { name: 'Ada’s page' })).toBeVisible();

  await typeCode(shared, server, homework.id);
  await expect(shared.getByLabel('Your name')).toBeHidden();
  await shared.getByLabel('The code on your card').fill(ada.code);
  await button(shared, 'Use my card').click();
  await button(shared, 'Carry on as Ada').click();
  await expect(title(shared, /^Word 1 of/)).toBeVisible();
  await typeCode(shared, server, race.code);
  await button(shared, 'Join as Ada').click();
  await expect(title(shared, /^Round/)).toBeVisible();

  await typeCode(shared, server, ben.code);
  await button(shared, 'Join the game').click();
  await expect(shared.getByRole('rowheader')).toHaveText([/Ms Ito/, /Ada/, /Ben.*you/]);
  await shared.goto(at(server, 'me'));
  await button(shared, 'Someone else').click();
  await button(shared, 'Forget Ada on this device').click();
  await button(shared, 'Forget').click();
  await button(shared, 'Ben 7b').click();
  await button(shared, 'Forget me on this device').click();
  await button(shared, 'Forget').click();
  await expect(title(shared, 'Your page')).toBeVisible();
  const left = await shared.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
  expect(left).not.toMatch(new RegExp(`Ada|Ben|token|${ada.code}|${ben.code}`));

  const renewed = await group.call('POST', `/pupils/${ada.id}/code`);
  await phone.getByRole('link', { name: 'Ada’s page' }).click();
  await expect(shown(phone, 'Your teacher has made you a new card')).toBeVisible();
  await phone.getByLabel('The code on your card').fill(renewed.code);
  await button(phone, 'Use my card').click();
  await button(phone, 'Carry on').click();
  await expect(title(phone, /^Word 1 of/)).toBeVisible();
  await group.call('DELETE', `/pupils/${ada.id}`);
  await expect(shown(phone, 'You are no longer in this class')).toBeVisible({ timeout: 15_000 });
  await expect(spoken(phone)).not.toContainText('start again');
});

test('a lesson is run from its projector, and is kind to whoever trails', async ({ server, person }) => {
  const [teacher, jo] = [await person({ viewport: { width: 1024, height: 768 } }), await person(PHONE)];
  const saved = await teacher.request.post(at(server, 'api/lists?name=Pets&language=en'), {
    data: 'cat\nlion\n',
  });
  const settings = { classroom: true, race: true, suspects: 30, rounds: 2, misses: 2, order: 'sequential' };
  const code = await host(teacher, server, {
    ...settings,
    role: 'spectator',
    judge: 'file',
    list: (await saved.json()).id,
  });
  await join(jo, server, code, 'Jo');
  const bots = await seatBots(server, code, ['Kit', 'Lee', 'Max']);
  const wall = await openProjector(teacher);
  await expect(button(wall, 'Start the game')).toBeVisible();
  await wall.keyboard.press('Space');

  await guess(jo, 'CXZ');
  await expect(shown(jo, 'You can still finish the word, for no points.')).toBeVisible();
  await guess(jo, 'QWVBDEFGHA');
  await expectBoard(jo, 'CA_');
  expect(await overflowOf(jo)).toEqual({ across: 0, down: 0 });
  await key(jo, 'T').click();
  await expect(shown(jo, 'You finished the word!')).toBeVisible();
  for (const bot of bots) await bot.solve(1, 'cat');
  await expect(shown(jo, 'You earned 0 points')).toBeVisible();
  await expect(shown(jo, '4th')).toBeHidden();
  await expect(wall.getByRole('rowheader')).toHaveText([/Kit/, /Lee/]);
  await expect(wall.getByRole('cell', { name: '120' })).toBeInViewport({ ratio: 1 });
  await expectAccessible(wall);

  await wall.keyboard.press('PageDown');
  await expectBoard(jo, '____');
  await guess(jo, 'XZ');
  for (const bot of bots) await bot.solve(2, 'lion');
  await expect(button(wall, 'Rematch')).toBeVisible();
  await expect(wall.getByRole('list', { name: 'Podium' }).locator('bdi')).toHaveText(['Kit', 'Lee']);
  await expect(jo.getByRole('rowheader')).toHaveText([/Kit/, /Lee/, /Jo/]);

  await button(teacher, 'Remove Jo').click();
  await button(teacher, 'Remove').click();
  await expect(shown(jo, 'The host removed you')).toBeVisible();
  await jo.goto(at(server, `r/${code}/projector`));
  await expect(jo.getByRole('list', { name: 'Podium' })).toBeVisible();
  await expect(button(jo, 'Rematch')).toBeHidden();
  await teacher.goto(at(server, `teach/lessons/${code}`));
  await expect(button(teacher, 'Jo')).toBeVisible();
  for (const bot of bots) bot.close();
});
