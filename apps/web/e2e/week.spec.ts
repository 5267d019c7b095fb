import { button, guess, join, key, openProjector, shown, unfold } from './moves.ts';
import { expect, PHONE, test } from './stage.ts';
import {
  finishHomework,
  keepPrivateLink,
  pasteList,
  playWord,
  reportedWords,
  reportRow,
  setHomework,
  startHomework,
  title,
} from './teaching.ts';

const words = ['cat', 'horse'];

test('a teacher’s week: a list, a race in teams, homework through a crash, and its reports on another computer', async ({
  person,
  ownServer,
}) => {
  const server = await ownServer();
  const [teacher, jo, kit] = [await person(), await person(PHONE), await person(PHONE)];
  await pasteList(teacher, server, 'Animals', words);
  const listPage = teacher.url();
  const privateLink = await keepPrivateLink(teacher);

  const code = await test.step('the race', async () => {
    await button(teacher, /^Race/).click();
    await button(teacher, 'Settings').click();
    await unfold(teacher);
    await teacher.getByRole('dialog').getByLabel('Teams').selectOption('2 teams');
    await button(teacher, 'Save settings').click();
    await expect(teacher.getByRole('dialog')).toBeHidden();
    const code = teacher.url().split('/').at(-1);
    const wall = await openProjector(teacher);
    await join(jo, server, code, 'Jo');
    await join(kit, server, code, 'Kit');
    for (const start of ['Start the game', 'Next round']) {
      await button(teacher, start).click();
      await playWord(jo, { words });
      await expect(shown(wall, '1 of 2 finished')).toBeVisible();
      await playWord(kit, { words, missing: ['horse'] });
    }
    await expect(wall.getByRole('list', { name: 'Podium' }).locator('> li')).toHaveText([/^Jo.*240 points$/]);
    await expect(wall.getByRole('heading', { name: 'Team 1 wins!' })).toBeVisible();
    await expect(shown(jo, 'Team 1 is 1st')).toBeVisible();
    await expect(shown(kit, 'You earned')).toBeVisible();
    await expect(shown(kit, '2nd')).toBeHidden();
    return code;
  });

  await test.step('the homework', async () => {
    await teacher.goto(listPage);
    await kit.goto(await setHomework(teacher));
    await startHomework(kit, 'Kit');
    await playWord(kit, { words });
    await button(kit, 'Next word').click();
    await guess(kit, 'Z');
    await server.kill();
    await key(kit, 'Q').click();
    await server.restart();
    await expect(kit.getByRole('img', { name: 'Wrong guesses: Z, Q' })).toBeVisible();
    await expect(title(kit, 'Word 2 of 2')).toBeVisible();
    await finishHomework(kit, { words });
    await expect(title(kit, /^All done/)).toBeVisible();
  });

  await test.step('the reports, in a fresh browser', async () => {
    const home = await person();
    await home.goto(privateLink);
    await home.getByRole('link', { name: new RegExp(`^Animals.*${code}`) }).click();
    await expect(reportedWords(home)).toHaveText([/horse/i, /cat/i]);
    await expect(reportRow(home, 'Jo')).toContainText('2/2');
    await expect(reportRow(home, 'Kit')).toContainText('1/2');
    await home.goBack();
    await home.locator('a[href*="/homework/"]').click();
    await expect(reportRow(home, 'Kit')).toContainText('2/2');
    await home.getByRole('switch', { name: 'Show wrong letters' }).check();
    await expect(reportRow(home, 'Kit')).toContainText('Z Q');
  });
});
