import { encode } from 'uqr';
import { at, button, guess, join, key, openProjector, shown, unfold } from './moves.ts';
import { expect, PHONE, test } from './stage.ts';
import {
  finishHomework,
  keepPrivateLink,
  makeClass,
  pasteList,
  playWord,
  reportedWords,
  reportRow,
  sendHomework,
  setHomework,
  startHomework,
  title,
  typeCode,
} from './teaching.ts';

const link = (page, name) => page.getByRole('link', { name });

/** The dark squares of a QR code, as `x y`. */
const squaresOf = (url) =>
  encode(url, { border: 3, ecc: 'M' }).data.flatMap((row, y) =>
    row.flatMap((dark, x) => (dark ? `${x} ${y}` : [])),
  );

/** Types the answer to whichever clue is shown. */
async function spell(pupil, answers) {
  const box = pupil.getByRole('textbox', { name: 'Your spelling' });
  await expect(box).toBeFocused();
  const [clue] = (await pupil.getByRole('main').innerText()).match(Object.keys(answers).join('|'));
  await box.fill(answers[clue]);
  await box.press('Enter');
}

test('a class’s three weeks: homework through a crash, a race with a guest, and their hard words on another computer', async ({
  person,
  ownServer,
}) => {
  const words = ['cancion', 'arbol'];
  const server = await ownServer();
  const [teacher, phone] = [await person(), await person(PHONE)];
  await pasteList(teacher, server, 'Unidad 1', ['Word,Clue', 'canción,song', 'árbol,tree']);
  const privateLink = await keepPrivateLink(teacher);
  const { codes } = await makeClass(teacher, server, '7B', 'Ana, Ben, Chloé');
  const [ana, ben] = codes.map((code) => code.replaceAll(' ', ''));

  await test.step('a printed card leads to its pupil’s page', async () => {
    await teacher.emulateMedia({ media: 'print' });
    await expect(teacher.getByRole('listitem')).toHaveText([/^Ana7B/, /^Ben7B/, /^Chloé7B/]);
    await expect(teacher.getByRole('button')).toHaveCount(0);
    const drawn = await teacher
      .getByRole('img', { name: 'QR code for Ben' })
      .locator('path')
      .getAttribute('d');
    const url = at(server, `me#${ben}`);
    expect(drawn.match(/\d+ \d+/g)).toEqual(squaresOf(url));
    await teacher.emulateMedia({ media: null });
    await phone.goto(url);
    await expect(title(phone, 'Hello, Ben!')).toBeVisible();
  });

  await test.step('week 1: homework is begun on a phone and spelled on a computer', async () => {
    await teacher.goto(at(server, 'teach'));
    await button(teacher, 'Homework: Unidad 1').click();
    await teacher.getByLabel('Title', { exact: true }).fill('Week 1');
    await expect(teacher.getByText('A spoken word has to reach the browser')).toHaveCount(1);
    await sendHomework(teacher, { spelling: true });
    await button(phone, 'Start').click();
    await playWord(phone, { words });
    await button(phone, 'Next word').click();
    await expect(title(phone, 'Word 2 of 2')).toBeVisible();
    await guess(phone, 'Z');
    await server.kill();
    await key(phone, 'Q').click();
    await server.restart();
    const wrong = (page) => page.getByRole('img', { name: 'Wrong guesses: Z, Q' });
    await expect(wrong(phone)).toBeVisible();

    const computer = await person();
    await typeCode(computer, server, ben);
    await button(computer, 'Carry on').click();
    await expect(wrong(computer)).toBeVisible();
    await playWord(computer, { words });
    await button(computer, 'On to spelling').click();
    for (const onward of ['Next word', 'Finish']) {
      await spell(computer, { song: 'cancion', tree: ' Árbol. ' });
      await button(computer, onward).click();
    }
    await expect(shown(computer, 'You spelled 1 of 2 words right.')).toBeVisible();
    await computer.close();
    await expect(shown(teacher, '1 of 3 done')).toBeVisible();
  });

  await test.step('week 2: a race in teams, to which Ben comes without his card', async () => {
    await teacher.goto(at(server, 'teach'));
    await button(teacher, 'Race: Unidad 1').click();
    await button(teacher, 'Race the class').click();
    await button(teacher, 'Settings').click();
    await unfold(teacher);
    await teacher.getByRole('dialog').getByLabel('Teams').selectOption('2 teams');
    await button(teacher, 'Save settings').click();
    await expect(teacher.getByRole('dialog')).toBeHidden();
    const wall = await openProjector(teacher);
    const [anas, borrowed] = [await person(PHONE), await person(PHONE)];
    await anas.goto(at(server, `me#${ana}`));
    await button(anas, 'Join the game').click();
    await expect(title(anas, /^Round/)).toBeVisible();
    await borrowed.goto(teacher.url());
    await button(borrowed, 'I have no card').click();
    await borrowed.getByLabel('Your name').fill('Benny');
    await borrowed.getByLabel('Your name').press('Enter');
    await expect(title(borrowed, /^Round/)).toBeVisible();
    for (const start of ['Start the game', 'Next round']) {
      await button(wall, start).click();
      await playWord(anas, { words });
      await expect(shown(wall, '1 of 2 finished')).toBeVisible();
      await playWord(borrowed, { words, missing: ['cancion'] });
    }
    await expect(wall.getByRole('list', { name: 'Podium' }).locator('> li')).toHaveText([/^Ana.*points$/]);
    await expect(wall.getByRole('heading', { name: 'Team 1 wins!' })).toBeVisible();
    await expect(shown(anas, 'Team 1 is 1st')).toBeVisible();
    await expect(shown(borrowed, 'You earned')).toBeVisible();
    await expect(shown(borrowed, '2nd')).toBeHidden();
    for (const page of [teacher, wall, anas, borrowed]) await page.close();
  });

  await test.step('week 3: on another computer, the guest is matched and the hard words are set', async () => {
    const home = await person();
    await home.goto(privateLink);
    await link(home, /^Week 1.*1 of 3 done/).click();
    await expect(reportRow(home, 'Ben')).toContainText('1/2cancion');
    await home.getByRole('switch', { name: 'Show the boards' }).check();
    await expect(reportRow(home, 'Ben')).toContainText('Z Q');
    await link(home, '7B').click();
    await expect(shown(home, 'Not started: Ana, Chloé')).toBeVisible();
    await expect(reportRow(home, 'Ben')).toHaveText('Ben1/1–');

    await link(home, /^Unidad 1/).click();
    await expect(reportedWords(home)).toHaveText([/canción/i, /árbol/i]);
    await expect(reportRow(home, 'Ana')).toContainText('2/2');
    await button(home, 'Benny').click();
    await home.getByLabel('Which pupil is this?').selectOption('Ben');
    await button(home, 'Save').click();
    await expect(reportRow(home, 'Ben')).toContainText('1/2');
    await link(home, '7B').click();
    await expect(reportRow(home, 'Ben')).toHaveText(/1\/1canción$/i);

    await button(home, 'Set these as homework').click();
    await expect(title(home, 'Hard words: 7B')).toBeVisible();
    await phone.goto(at(server, 'me'));
    await expect(phone.getByRole('listitem').first()).toContainText('Hard words: 7B');
    await button(phone, 'Start').click();
    await expect(title(phone, 'Word 1 of 1')).toBeVisible();
    await expect(shown(phone, 'song')).toBeVisible();
  });
});

test('with no class, a taken name is asked about, a removed pupil is told, and the private link has the reports', {
  tag: '@extra',
}, async ({ person, server }) => {
  const [teacher, first, second] = [await person(), await person(PHONE), await person(PHONE)];
  await pasteList(teacher, server, 'Pets', ['cat']);
  const listPage = teacher.url();
  const privateLink = await keepPrivateLink(teacher);
  await button(teacher, /^Race/).click();
  await teacher.waitForURL(/\/r\//);
  const code = teacher.url().split('/').at(-1);
  await join(first, server, code, 'Jo');
  await button(teacher, 'Start the game').click();
  await playWord(first);
  await teacher.goto(listPage);
  const url = await setHomework(teacher);
  await first.goto(url);
  await startHomework(first, 'Jo');
  await finishHomework(first);

  await typeCode(second, server, url.split('/').at(-1));
  async function startAsJo(answer) {
    await second.getByLabel('Your name').fill('jo');
    await button(second, 'Start').click();
    await button(second.getByRole('dialog', { name: 'Is that you again?' }), answer).click();
    await expect(title(second, 'Word 1 of 1')).toBeVisible();
  }
  await startAsJo('Yes, it is me again');
  await button(teacher, 'jo').click();
  await expect(teacher.getByRole('dialog')).toContainText('Second start');
  await button(teacher, 'Remove from the report').click();
  await button(teacher, 'Remove').click();
  await expect(shown(second, 'Your teacher removed what jo did')).toBeVisible();
  await startAsJo('No, I am someone else');
  await finishHomework(second, { missing: ['cat'] });

  const home = await person();
  await home.goto(privateLink);
  await link(home, new RegExp(`^Pets.*${code}`)).click();
  await expect(reportRow(home, 'Jo')).toContainText('1/1');
  await home.goBack();
  await link(home, /2 of 2 done/).click();
  await expect(reportRow(home, 'jo 2')).toContainText('0/1');
  await expect(home.getByRole('img', { name: 'solved by 1 of 2' })).toBeVisible();
});

test('a class that is hosted with its teacher’s own phrase votes against a clock', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const [teacher, ana, ben] = [await person(), await person(PHONE), await person(PHONE)];
  const { codes } = await makeClass(teacher, server, '7B', 'Ana, Ben');
  await teacher.goto(at(server, 'teach'));
  await button(teacher, 'Host a class').click();
  await expect(teacher.getByLabel('Class', { exact: true }).locator(':checked')).toHaveText('7B');
  await teacher.getByRole('radio', { name: 'I do' }).check();
  await unfold(teacher);
  await teacher.getByRole('radio', { name: 'By vote' }).check();
  await button(teacher, 'Open the class room').click();
  await teacher.waitForURL(/\/r\//);
  for (const [place, pupil] of [ana, ben].entries()) {
    await pupil.goto(at(server, `me#${codes[place].replaceAll(' ', '')}`));
    await button(pupil, 'Join the game').click();
    await expect(title(pupil, /^Round/)).toBeVisible();
  }
  await teacher.getByLabel('Secret phrase').fill('sol');
  await button(teacher, 'Set the phrase').click();
  await expect(ana.getByRole('timer')).toBeVisible();
});

test('a title in Latin letters lines up with a page that runs right to left', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const teacher = await person(PHONE);
  const { address } = await makeClass(teacher, server, '7B', 'Ana');
  await teacher.goto(`${address}?lang=ar`);
  const gap = await title(teacher, '7B').evaluate((heading) => {
    const text = new Range();
    text.selectNodeContents(heading);
    return heading.getBoundingClientRect().right - text.getBoundingClientRect().right;
  });
  expect(gap).toBeCloseTo(0, 0);
});
