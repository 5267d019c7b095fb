import { expectAccessible } from './checks.ts';
import { downloadedRows } from './downloads.ts';
import { at, button, expectBoard, join, shown } from './moves.ts';
import { expect, PHONE, test } from './stage.ts';
import {
  finishHomework,
  guessAll,
  keepPrivateLink,
  openReport,
  pasteList,
  playWord,
  reportedWords,
  reportRow,
  sendHomework,
  startHomework,
  title,
} from './teaching.ts';

const link = (page, name) => page.getByRole('link', { name });

test('a pupil stops, carries on, finishes and practises, and the report follows the first try', async ({
  person,
  server,
}) => {
  const [teacher, pupil] = [await person({ timezoneId: 'Pacific/Auckland' }), await person(PHONE)];
  await pasteList(teacher, server, 'Animals');
  await button(teacher, /^Set as homework/).click();
  await teacher.getByLabel('Number of words').fill('5');
  await button(teacher.getByRole('dialog'), 'Set as homework').click();
  await expect(teacher.getByLabel('Number of words')).toBeFocused();
  await teacher.getByLabel('Number of words').clear();
  await teacher.getByLabel('Due date').fill('2099-06-05');
  await expectAccessible(teacher);
  const url = await sendHomework(teacher);
  await expectAccessible(teacher);
  const summary = await teacher.request.get(url.replace('/h/', '/api/assignments/'));
  expect((await summary.json()).due).toBe('2099-06-05T11:59:59.999Z');

  await pupil.goto(url);
  await expect(pupil.locator('[data-figure]')).toHaveAttribute('aria-label', /snowman/);
  await expectAccessible(pupil);
  await startHomework(pupil, '=Ada');
  await expect(pupil.getByRole('banner').getByRole('button')).toHaveText(['Stop for now', '', '']);
  const options = { missing: ['horse'] };
  await playWord(pupil, options);
  await expectAccessible(pupil);
  await button(pupil, 'Next word').click();
  await pupil.reload();
  await expect(title(pupil, 'Word 2 of 4')).toBeVisible();
  await expect(reportRow(teacher, '=Ada')).toContainText('Not finished');
  await button(pupil, 'Stop for now').click();
  await button(pupil, 'Carry on as =Ada').click();
  await finishHomework(pupil, options);
  await expect(shown(pupil, 'You solved 3 of 4 words.')).toBeVisible();
  await expectAccessible(pupil);
  await button(pupil, 'Practise the missed word').click();
  await expectBoard(pupil, '_____');
  await finishHomework(pupil);
  await button(pupil, 'Done').click();
  await button(pupil, 'Start as someone else').click();
  await pupil.getByLabel('Your name').fill('=Ada');
  await button(pupil, 'Start').click();
  await button(pupil.getByRole('dialog', { name: 'Is that you again?' }), 'Yes, it is me again').click();
  await expect(title(pupil, /^Word 1 of/)).toBeVisible();
  await pupil.goto(at(server));
  await expect(button(pupil, 'Play solo')).toBeVisible();
  await expect(pupil.getByRole('definition')).toHaveCount(0);

  const rows = reportRow(teacher, '=Ada');
  await expect(rows).toHaveText([/3\/4/, /Second start/]);
  await expect(reportedWords(teacher).first()).toHaveText(/horse/i);
  await teacher.getByRole('switch', { name: 'Show wrong letters' }).check();
  await expect(rows.first()).toContainText('J K Q V X Z');
  await expectAccessible(teacher);
  const saved = await downloadedRows(teacher, button(teacher, 'Download for Excel'));
  expect(saved.name).toBe('Animals.xlsx');
  expect(saved.rows.map(([name]) => name)).toContain('=Ada');

  await button(rows.last(), '=Ada').click();
  await expectAccessible(teacher);
  await button(teacher, 'Remove from the report').click();
  await button(teacher, 'Remove').click();
  await expect(rows).toHaveCount(1);
  await pupil.goto(url);
  await expect(shown(pupil, 'Your teacher removed what =Ada did')).toBeVisible();

  await button(teacher, 'Play the hard ones again').click();
  await expectAccessible(teacher);
  const again = await sendHomework(teacher);
  await pupil.goto(again);
  await expect(title(pupil, 'Hard words: Animals')).toBeVisible();
  await startHomework(pupil, 'Ben');
  await expectBoard(pupil, '_____');
  await button(teacher, 'Delete the report').click();
  await button(teacher, 'Delete for good').click();
  await expect(link(teacher, /Animals/)).toHaveCount(2);
  await pupil.reload();
  await expect(title(pupil, 'This homework did not open')).toBeVisible();
});

test('late work is marked, and paper has every word of a report that is wider than a sheet', {
  tag: '@extra',
}, async ({ person, server }) => {
  const teacher = await person(PHONE);
  await teacher.clock.setFixedTime('2020-01-01T12:00:00Z');
  await teacher.goto(at(server, 'teach'));
  await button(teacher, /^Homework: /).click();
  await expect(teacher.getByLabel('Number of words')).toHaveAttribute('placeholder', '12');
  await teacher.getByLabel('Number of words').fill('16');
  await teacher.getByLabel('Due date').fill('2020-01-02');
  const url = await sendHomework(teacher);
  await expect(shown(teacher, '16 words · Due Thursday')).toBeVisible();
  const started = await teacher.request.post(`${url.replace('/h/', '/api/assignments/')}/rooms`, {
    data: { name: 'Cy' },
  });
  await guessAll(server, await started.json());
  await expect(reportedWords(teacher)).toHaveCount(16);
  await expect(reportRow(teacher, 'Cy')).toContainText('Late');
  await expectAccessible(teacher);
  await teacher.emulateMedia({ media: 'print' });
  await teacher.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(teacher.getByRole('caption')).toHaveText([/^Words 1 to 8 of 16/, /^Words 9 to 16 of 16/]);
  await expect(teacher.getByRole('button')).toHaveCount(0);
});

test('a race leaves a report on the teacher’s page, whose hard words are raced again', {
  tag: '@extra',
}, async ({ person, server }) => {
  const [teacher, pupil] = [await person(), await person(PHONE)];
  await pasteList(teacher, server, 'Pets', ['cat']);
  await link(teacher, 'Your teacher’s page').click();
  await button(teacher, 'One screen: Pets').click();
  await expectBoard(teacher, '___');
  await teacher.goBack();
  await button(teacher, 'Race: Pets').click();
  await teacher.waitForURL(/\/r\//);
  const code = /\/r\/(\w+)/.exec(teacher.url())[1];
  await join(pupil, server, code, 'Ben');
  await button(teacher, 'Start the game').click();
  await playWord(pupil, { missing: ['cat'] });
  await expect(reportRow(await openReport(teacher), 'Ben')).toContainText('0/1');
  await teacher.goto(at(server, 'teach'));
  await link(teacher, new RegExp(`^Pets.*${code}`)).click();
  await button(teacher, 'Play the hard ones again').click();
  await button(teacher, 'As a race').click();
  await teacher.waitForURL(/\/r\//);
  await join(pupil, server, /\/r\/(\w+)/.exec(teacher.url())[1], 'Ben');
  await button(teacher, 'Start the game').click();
  await expectBoard(pupil, '___');
});

test('the private link is offered until kept, merges two computers, and carries a deletion', {
  tag: '@extra',
}, async ({ person, server }) => {
  const [school, home, spare] = [await person(), await person(PHONE), await person()];
  const lists = (page) => link(page, /^Week/).locator('bdi');
  await pasteList(school, server, 'Week 1');
  await button(school, 'Get my private link').click();
  await expect(button(school, 'I have kept it somewhere safe')).toBeDisabled();
  await expectAccessible(school);
  await school.goto(at(server, 'teach'));
  await expect(button(school, 'Race: Animals')).toBeVisible();
  await expectAccessible(school);
  const schoolLink = await keepPrivateLink(school);
  await expect(button(school, 'Get my private link')).toBeHidden();

  await pasteList(home, server, 'Week 2');
  const homeLink = await keepPrivateLink(home);
  const requested = [];
  home.on('request', (request) => requested.push(request.url()));
  await home.goto(schoolLink.slice(0, -2));
  await expect(home.getByRole('alert')).toContainText('opens nothing');
  await home.goto(schoolLink);
  await expect(button(home, 'Join them')).toBeVisible();
  await expectAccessible(home);
  await expect(lists(home)).toHaveText(['Week 2']);
  await button(home, 'Join them').click();
  await expect(shown(home, 'is now on this computer')).toBeVisible();
  await expect(lists(home)).toHaveText(['Week 2', 'Week 1']);
  expect(home.url()).toBe(at(server, 'teach'));
  expect(requested.join()).not.toContain(schoolLink.split('#')[1]);

  await school.reload();
  await link(school, /^Week 2/).click();
  await button(school, 'Delete or forget').click();
  await button(school, 'Delete for everyone').click();
  await expect(lists(school)).toHaveText(['Week 1']);
  await button(school, 'Forget on this computer').click();
  await button(school, 'Forget it here').click();
  await expect(lists(school)).toHaveCount(0);
  await home.reload();
  await expect(lists(home)).toHaveText(['Week 1']);
  await spare.goto(homeLink);
  await expect(lists(spare)).toHaveText(['Week 1']);
});

test('what is changed out of reach of the private link joins it later, but does not undo a deletion', {
  tag: '@extra',
}, async ({ person, server }) => {
  const [school, home] = [await person(), await person()];
  await pasteList(school, server, 'Week 1');
  await home.goto(await keepPrivateLink(school));
  await link(home, /^Week 1/).click();
  await home.route('**/api/keyring', (route) => route.abort());
  await button(home, 'Remove cat').click();
  await expect(shown(home, '3 entries')).toBeVisible();
  await pasteList(home, server, 'Week 2');
  await link(home, 'Your teacher’s page').click();
  await expect(shown(home, 'not under your private link yet')).toBeVisible();

  await button(school, 'Delete or forget').click();
  const sent = school.waitForResponse((response) => response.request().method() === 'PATCH');
  await button(school, 'Delete for everyone').click();
  await sent;
  await home.unrouteAll();
  for (const page of [home, school]) {
    await page.reload();
    await expect(link(page, /^Week/).locator('bdi')).toHaveText(['Week 2']);
  }
});
