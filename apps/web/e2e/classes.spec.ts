import { expectAccessible } from './checks.ts';
import { downloadedRows } from './downloads.ts';
import { at, button, shown } from './moves.ts';
import { expect, PHONE, test } from './stage.ts';
import {
  guessAll,
  makeClass,
  pasteList,
  playWord,
  reportRow,
  sendHomework,
  setHomework,
  title,
} from './teaching.ts';

const link = (page, name) => page.getByRole('link', { name });
const dialogOf = (page) => page.getByRole('dialog').last();

/** Asks for a pupil's room at the homework whose report the teacher has open. */
const start = (teacher, server, code) =>
  teacher.request.post(at(server, `api/assignments/${teacher.url().split('/').at(-1)}/rooms`), {
    headers: { authorization: `Bearer ${code}` },
  });

test('a class’s homework tells who can spell, and its page who keeps missing a word', async ({
  person,
  server,
}) => {
  const teacher = await person();
  await pasteList(teacher, server, 'Week 1', ['cat', 'horse']);
  const { address, codes } = await makeClass(teacher, server, '4B', 'Name\n1. Ada\n2. Ben\n3. Ben');
  expect(codes).toEqual(Array(3).fill(expect.stringMatching(/^\w{4} \w{4} \w{4}$/)));
  const work = async (code, spell) =>
    guessAll(server, await (await start(teacher, server, code)).json(), spell);
  const misspell = (word) => word.replace('horse', 'hors');

  await teacher.goto(at(server, 'teach'));
  await button(teacher, 'Homework: Week 1').click();
  await expect(teacher.getByRole('switch', { name: 'Spell it' })).toBeChecked();
  await expect(button(teacher, 'Set for 4B')).toBeVisible();
  await sendHomework(teacher, { spelling: true });
  await work(codes[0]);
  await work(codes[1], misspell);
  await expect(shown(teacher, '2 of 3 done')).toBeVisible();
  await expect(shown(teacher, 'Not started: Ben 2')).toBeVisible();
  await expect(reportRow(teacher, 'Ada')).toContainText('2/2');
  await expect(reportRow(teacher, 'Ben')).toContainText(/1\/2hors/);
  await expect(teacher.getByRole('listitem')).toHaveText(/horse hors ×1/i);
  await expectAccessible(teacher);
  const report = await downloadedRows(teacher, button(teacher, 'Download for Excel'));
  expect(report.rows.map((row) => [row[0], row[4], row[8] ?? null, row[9] ?? null])).toEqual([
    ['Name', 'Spelled', expect.stringMatching(/horse \(spelled/i), expect.stringMatching(/horse \(typed/i)],
    ['Ada', 2, 1, 'horse'],
    ['Ben', 1, 0, 'hors'],
    ['Ben 2', 0, null, null],
  ]);
  await button(teacher, 'Change title or due date').click();
  await teacher.getByLabel('Title', { exact: true }).fill('Animals');
  await teacher.getByLabel('Due date').last().fill('2020-01-02');
  await button(teacher, 'Save').click();
  await expect(title(teacher, 'Animals')).toBeVisible();
  await expect(reportRow(teacher, 'Ada')).toContainText('Late');

  await teacher.goto(address);
  await button(teacher, 'Set these as homework').click();
  await expect(title(teacher, 'Hard words: 4B')).toBeVisible();
  await work(codes[1], misspell);
  await link(teacher, '4B').click();
  await expect(reportRow(teacher, 'Ben')).toHaveText(/2\/2horse$/i);
  await expect(shown(teacher, 'Not started: Ada, Ben 2')).toBeVisible();
  await expectAccessible(teacher);
  const term = await downloadedRows(teacher, button(teacher, 'Download for Excel'));
  expect(term.rows[1]).toEqual(['Ada', 1, null, 'yes', 'no']);
  await link(teacher, 'Your teacher’s page').click();
  await expect(link(teacher, /done$/)).toHaveText([/^Hard words.*1 of 3 done/, /^Animals.*Due.*2 of 3 done/]);
});

test('a guest in a class’s race is matched, and the class is changed and deleted', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const [teacher, guest] = [await person(), await person(PHONE)];
  await pasteList(teacher, server, 'Pets', ['cat']);
  const { address, codes } = await makeClass(teacher, server, '4B', 'Ada, Ben');
  await expectAccessible(teacher);
  await teacher.goto(at(server, 'teach'));
  await button(teacher, 'Race: Pets').click();
  await button(teacher, 'Race the class').click();
  await teacher.waitForURL(/\/r\//);
  await guest.goto(teacher.url());
  await button(guest, 'I have no card').click();
  await guest.getByLabel('Your name').fill('Benny');
  await button(guest, 'Join as a suspect').click();
  await button(teacher, 'Start the game').click();
  await playWord(guest, { missing: ['cat'] });
  await expect(link(teacher, 'Report').first()).toBeVisible();
  await teacher.goto(address);
  await link(teacher, /^Pets/).click();
  await button(teacher, 'Benny').click();
  await teacher.getByLabel('Which pupil is this?').selectOption('Ben');
  await button(teacher, 'Save').click();
  await expect(reportRow(teacher, 'Ben')).toContainText('0/1');
  await expect(shown(teacher, 'Did not play: Ada')).toBeVisible();

  await teacher.goto(address);
  await button(teacher, 'Add pupils').click();
  await teacher.getByLabel('First names').fill('Cy Dee Eve Flo Gus Hal Ivy Jo');
  await button(dialogOf(teacher), 'Add pupils').click();
  await expect(teacher.getByRole('alert')).toContainText('is too long');
  await teacher.getByLabel('First names').fill('Cy');
  await button(dialogOf(teacher), 'Add pupils').click();
  await button(teacher, 'Cy').click();
  await teacher.getByLabel('First name', { exact: true }).fill('Cyra');
  await button(dialogOf(teacher), 'Rename').click();
  await button(teacher, 'Ben').click();
  await button(teacher, 'Remove from the class').click();
  await button(dialogOf(teacher), 'Remove').click();
  await expect(teacher.getByRole('rowheader')).toHaveText(['Ada', 'Cyra']);
  await button(teacher, 'Ada').click();
  await expectAccessible(teacher);
  await expect(shown(teacher, codes[0])).toBeVisible();
  await button(teacher, 'Replace the code').click();
  await button(dialogOf(teacher), 'Replace the code').click();
  await expect(shown(teacher, codes[0])).toBeHidden();
  await link(teacher, 'Print this card').click();
  await expect(teacher.getByRole('listitem')).toHaveText([/^Ada/]);
  await link(teacher, '4B').click();
  await button(teacher, 'Rename the class').click();
  await teacher.getByLabel('Name of the class').fill('5B');
  await button(teacher, 'Save').click();
  await expect(title(teacher, '5B')).toBeVisible();
  await button(teacher, 'Delete the class').click();
  await button(teacher, 'Delete for good').click();
  await expect(shown(teacher, 'Homework and lessons appear here')).toBeVisible();
  const kept = await teacher.evaluate(() => JSON.parse(localStorage.getItem('hangman/keyring')).items);
  expect(kept.map(({ kind }) => kind)).toEqual(['list']);
});

test('the teacher’s page follows a colleague’s changes to a list', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const [teacher, colleague] = [await person(), await person()];
  await pasteList(teacher, server, 'Pets', ['cat', 'horse', 'rabbit']);
  const [{ data }] = await teacher.evaluate(() => JSON.parse(localStorage.getItem('hangman/keyring')).items);
  await link(teacher, 'Your teacher’s page').click();
  await expect(link(teacher, /^Pets/)).toContainText('3 entries');
  const headers = { authorization: `Bearer ${data.key}`, 'content-type': 'application/octet-stream' };
  await colleague.request.post(at(server, `api/lists/${data.id}/entries`), { headers, data: 'lion' });
  const url = await setHomework(teacher, 'Homework: Pets');
  await expect(shown(teacher, '4 words')).toBeVisible();
  await expect(shown(teacher, url.slice(-12).match(/.{4}/g).join(' '))).toBeVisible();
  await teacher.goBack();
  await expect(link(teacher, /entries/)).toContainText('4 entries');
  await colleague.request.delete(at(server, `api/lists/${data.id}`), { headers });
  await teacher.reload();
  await expect(shown(teacher, 'No lists yet')).toBeVisible();
  await button(teacher, 'Type a phrase on one screen').click();
  await teacher.waitForURL(/\/r\//);
  await expect(teacher.getByLabel(/phrase/i).first()).toBeEditable();
});
