import { madeUpWords, saveList } from '../../server/test/own-lists.ts';
import { expectAccessible } from './checks.ts';
import { downloadedRows } from './downloads.ts';
import { at, button, expectBoard, guess, join, shown, unfold } from './moves.ts';
import { expect, PHONE, test } from './stage.ts';

const box = (page) => page.getByLabel('Type or paste');
const rows = (page) => page.locator('[data-entries] [data-phrase=listed]');
const heading = (page, name) => page.getByRole('heading', { name, level: 1 });

const choose = (page, name, contents) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });

async function edit(page, server, words, query = {}) {
  const list = await saveList(server, words, { name: 'Week 1', ...query });
  await page.goto(at(server, `lists/${list.id}#${list.key}`));
  await expect(heading(page, 'Week 1')).toBeVisible();
  return list;
}

test('a teacher goes from a pasted list to a class that plays it', async ({ person, server }) => {
  const [teacher, pupil] = [await person(), await person(PHONE)];
  await teacher.goto(server.url);
  await teacher.getByRole('link', { name: 'Teachers' }).click();
  await teacher.getByRole('link', { name: 'New list' }).click();
  await expect(box(teacher)).toBeVisible();
  await expectAccessible(teacher);
  await box(teacher).fill('1. yacht\n2. Yacht\n3. 1066');
  await expect(shown(teacher, '2 lines skipped')).toBeVisible();
  await teacher.reload();
  await expect(shown(teacher, 'It is a duplicate of line 1.')).toBeVisible();
  await teacher.getByLabel('Name of the list').fill('Week 1');
  await button(teacher, 'Save list').click();
  await expect(rows(teacher)).toHaveText(['yacht']);
  await expect(shown(teacher, '2 lines skipped')).toBeVisible();
  await expectAccessible(teacher);
  await button(teacher, /^Race the class/).click();
  await teacher.waitForURL(/\/r\//);
  await join(pupil, server, /\/r\/(\w+)/.exec(teacher.url())[1], 'Ben');
  await expect(shown(pupil, /^Waiting for .* to start the game/)).toBeVisible();
  await expectAccessible(teacher);
  await button(teacher, 'Start the game').click();
  await expectBoard(pupil, '_____');
});

test('a dropped file shows how it was read, and every guess can be corrected', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const page = await person();
  await page.goto(at(server, 'lists'));
  await expect(box(page)).toBeVisible();
  const bytes = [...Buffer.from('Ord;Hint\nblåbær;Vokser i skogen\nsnø;Hvit om vinteren\n', 'latin1')];
  const dataTransfer = await page.evaluateHandle((contents) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(contents)], 'uke_3.csv'));
    return transfer;
  }, bytes);
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
  const read = page.getByRole('region', { name: 'The first entries' }).locator('[data-phrase]');
  await expect(read).toHaveText(['blåbær', 'snø']);
  await expect(page.getByLabel('Language of the words')).toHaveValue('nb');
  await expect(page.getByLabel('Encoding')).toBeVisible();
  await page.getByText('Not right? Correct it').click();
  await expectAccessible(page);
  await page.getByLabel('Encoding').selectOption('macintosh');
  await expect(read).toHaveText(['blÂbÊr', 'sn¯']);
  await page.getByLabel('Language of the words').selectOption('ru');
  await expect(page.getByRole('alert')).toContainText('nothing playable');
  await button(page, 'Undo my corrections').click();
  await page.getByLabel('Layout').selectOption('lines');
  await expect(read.last()).toHaveText('snø;Hvit om vinteren');
  await page.getByLabel('Separator').selectOption('Semicolon');
  await page.getByLabel(/^Column 2/).selectOption('phrase');
  await page.getByLabel('Start on line').fill('3');
  await expect(read).toHaveText(['Hvit om vinteren']);
  await button(page, 'Save list').click();

  await expect(rows(page)).toHaveText(['Hvit om vinteren']);
});

test('one tap says what a line unlike the rest is, and entries are played as teachers mean them', async ({
  person,
  server,
}) => {
  const page = await person(PHONE);
  const read = page.getByRole('region', { name: 'The first entries' }).locator('[data-phrase]');
  const text = 'Week 1\nel/la dentista – dentist\nla vaca – cow\nWeek 2\nel perro (m) – dog\nel gato – cat';
  await page.goto(at(server, 'lists'));
  await box(page).fill(text);
  await expect(read).toHaveText(['el dentista', 'la vaca', 'el perro', 'el gato']);
  await expect(page.getByLabel('Language of the words')).toHaveValue('es');
  await expectAccessible(page);
  await page.getByRole('group', { name: 'Line 4: Week 2' }).getByLabel('Word', { exact: true }).check();
  await expect(read).toHaveCount(5);
  await box(page).fill(text.replace('\n', '\nla oveja – sheep\n'));
  await expect(read).toHaveText(['la oveja', 'el dentista', 'la vaca', 'Week 2', 'el perro', 'el gato']);
  await button(page, 'Save list').click();
  await expect(rows(page)).toHaveCount(6);
  await page.getByLabel('Word or phrase').fill('cansado/a – tired');
  await button(page, /^Add$/).click();
  await expect(page.locator('[data-entries] li').last()).toContainText(/cansado\s+\/ cansada\s+tired/);
});

test('a list that was saved whole is offered the same reading', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const page = await person(PHONE);
  await edit(page, server, 'sofa / couch\nlamp\nrug', { alternatives: false });
  await expect(rows(page)).toHaveText(['sofa / couch', 'lamp', 'rug']);
  await button(page, 'Play only the first answer').click();
  await expect(rows(page)).toHaveText(['sofa', 'lamp', 'rug']);
  await expect(button(page, 'Play only the first answer')).toBeHidden();
  await button(page, 'Change sofa').click();
  await expect(page.getByLabel('Other right answers')).toHaveValue('couch');
});

test('a doubt is one question above the preview, and the tick waits for its answer', {
  tag: '@extra',
}, async ({ person, server }) => {
  const page = await person(PHONE);
  const read = page.getByRole('region', { name: 'The first entries' }).locator('[data-phrase]');
  const tick = page.locator('[data-reading=settled]');
  await page.goto(at(server, 'lists'));
  await box(page).fill('Hund – dog\nKäse - cheese\nTür — door');
  const question = page.getByRole('group', { name: 'Is the part after the dash a clue?' });
  await expect(question.getByLabel('Yes')).toBeChecked();
  await expect(read).toHaveText(['Hund', 'Käse', 'Tür']);
  await expect(tick).toBeHidden();
  await expectAccessible(page);
  await question.getByLabel('No,').check();
  await expect(read.first()).toHaveText('Hund – dog');
  await expect(tick).toBeVisible();
  await question.getByLabel('Yes').check();
  await button(page, 'Swap words and clues').click();
  await expect(read).toHaveText(['dog', 'cheese', 'door']);
  await button(page, 'Save list').click();
  await expect(rows(page)).toHaveText(['dog', 'cheese', 'door']);
});

test('answers stay in place, outlast a typo, and do not settle another list', async ({ person, server }) => {
  const page = await person();
  const tick = page.locator('[data-reading=settled]');
  const read = page.locator('[data-phrase]');
  await page.goto(at(server, 'lists'));
  await box(page).fill('Tricky ones\nfox – sly\nowl – wise');
  await button(page, 'That’s right').nth(1).click();
  await expect(page.locator('legend')).toHaveText([/dash/, /unlike the rest/, /Tricky ones/]);
  await button(page, 'That’s right').dblclick({ position: { x: 20, y: 8 } });
  await expect(tick).toBeVisible();
  await expect(read).toHaveText(['fox', 'owl']);
  await page.getByLabel('No, keep each line whole').check();
  await expect(page.locator('legend')).toHaveText([/dash/]);
  await box(page).fill('Tricky ones\nfox – shy\nowl – wise');
  await expect(read).toHaveText(['Tricky ones', 'fox – shy', 'owl – wise']);
  await expect(tick).toBeVisible();
  await box(page).fill('elk: big\nbee: busy');
  await expect(read).toHaveText(['elk', 'bee']);
  await expect(tick).toBeHidden();
});

test('swapping the columns answers the question that made them', async ({ person, server }) => {
  const page = await person();
  await page.goto(at(server, 'lists'));
  await box(page).fill('Hund – dog, hound\nTür – door, gate');
  await button(page, 'Swap words and clues').click();
  await expect(page.locator('[data-phrase]')).toHaveText(['dog', 'door']);
  await expect(shown(page, '/ hound')).toBeVisible();
  await expect(page.locator('[data-reading=settled]')).toBeVisible();
});

test('an upload without looking is asked about without a word shown', async ({ person, server }) => {
  const page = await person();
  await page.goto(at(server, 'lists'));
  await page.getByRole('switch', { name: 'Upload without looking' }).check();
  await choose(page, 'surprise.txt', 'quagga: Extinct\nokapi: Striped');
  await expect(page.getByRole('group', { name: 'Is the part after the colon a clue?' })).toBeVisible();
  await button(page, 'That’s right').click();
  await expect(page.locator('[data-reading=settled]')).toBeVisible();
  expect(await page.content()).not.toMatch(/quagga|okapi/i);
  await button(page, 'Save list').click();
  await button(page, 'Show the words').click();
  await expect(rows(page)).toHaveText(['quagga', 'okapi']);
});

test('a word whose clue contains it is marked, and can be put back and changed', async ({
  person,
  server,
}) => {
  const page = await person(PHONE);
  const list = await edit(page, server, 'yacht | A yacht sails\nqueue | A line');
  await expect(page.getByText('Not shown in play')).toHaveCount(1);
  await button(page, 'Remove yacht').click();
  await button(page, 'Put back yacht').click();
  await button(page, 'Change yacht').click();
  await page.getByRole('dialog').getByLabel('Category').fill('Boats');
  await button(page, 'Save').click();
  await expect(shown(page, 'Boats')).toBeVisible();
  await expectAccessible(page);
  expect(await list.phrases()).toEqual(['queue', 'yacht']);
});

test('a file that is no list, or too large, is refused with the reason', async ({ person, server }) => {
  const page = await person(PHONE);
  await page.goto(at(server, 'lists'));
  await choose(page, 'huge.txt', 'a'.repeat(5 * 2 ** 20 + 1));
  await expect(page.getByRole('alert')).toContainText('larger than the 5 MB');
  await choose(page, 'homework.pdf', '%PDF-1.7');
  await expect(page.getByRole('alert')).toContainText('in the PDF format');
  await expectAccessible(page);
});

test('a host who uploads without looking is sent no word, and plays', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const page = await person();
  const answers = [];
  await page.route('**/api/lists**', async (route) => {
    const response = await route.fetch({ postData: route.request().postDataBuffer() ?? undefined });
    answers.push(await response.text());
    await route.fulfill({ response });
  });
  await page.goto(at(server, 'lists'));
  await page.getByRole('switch', { name: 'Upload without looking' }).check();
  await choose(page, 'surprise.csv', 'Word,Clue\nquagga,Extinct\nquagga,Again');
  await expect(shown(page, '1 line skipped')).toBeVisible();
  await button(page, 'Save list').click();
  await expect(button(page, 'Show the words')).toBeVisible();
  await page.reload();
  await expect(button(page, 'Show the words')).toBeVisible();
  await expectAccessible(page);
  await button(page, /^Play solo/).click();
  await expectBoard(page, '______');
  expect(answers.join()).toContain('surprise');
  expect(answers.join()).not.toMatch(/quagga/i);
  await page.goBack();
  await button(page, 'Show the words').click();
  await expect(rows(page)).toHaveText(['quagga']);
});

test('a letter that the list’s alphabet lacks leads to one that has it, or to another list', async ({
  person,
  server,
}) => {
  const page = await person(PHONE);
  const list = await edit(page, server, 'yacht');
  await page.getByLabel('Word or phrase').fill('лиса');
  await page.keyboard.press('Enter');
  await button(page, 'Change the list’s alphabet: Russian').click();
  await expect(page.getByRole('link', { name: 'Start another list' })).toBeVisible();
  await page.getByLabel('Word or phrase').fill('Straße');
  await page.keyboard.press('Enter');
  await button(page, 'Change the list’s alphabet: German').click();
  await expect(rows(page)).toHaveCount(2);
  expect(await list.phrases()).toEqual(['yacht', 'Straße']);
  await button(page, 'Add many').click();
  await box(page).fill('лиса');
  await expect(shown(page, /choose another under “Name and alphabet”/)).toBeVisible();
});

test('words are added, changed, removed, put back and downloaded', async ({ person, server }) => {
  const page = await person(PHONE);
  const list = await edit(page, server, 'yaht\nrhythm\nqueue');
  await page.getByLabel('Word or phrase').fill('=sum');
  await page.keyboard.press('Enter');
  await expect(rows(page)).toHaveCount(4);
  await button(page, 'Change yaht').click();
  await page.getByRole('dialog').getByLabel('Word or phrase').fill('yacht');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await button(page, 'Remove rhythm').click();
  await button(page, 'Remove queue').click();
  await button(page, 'Put back queue').click();
  await expect(button(page, 'Remove queue')).toBeFocused();
  await button(page, 'Add many').click();
  await box(page).fill('yacht\n<b>bold</b>');
  await page.getByRole('dialog').getByText('No, keep it as text').click();
  await expect(page.getByRole('dialog').getByText('2 entries', { exact: true })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Add to the list').click();
  await expect(shown(page, 'Added 1 entry. The list had 1 already.')).toBeVisible();
  const phrases = ['yacht', '=sum', 'queue', '<b>bold</b>'];
  await expect(rows(page)).toHaveText(phrases);
  expect(await list.phrases()).toEqual(phrases);
  await button(page, 'Name and alphabet').click();
  await page.getByLabel('Name of the list').fill('Week 2');
  await button(page, 'Save').click();
  const saved = await downloadedRows(page, button(page, 'Download for Excel'));
  expect(saved.name).toBe('Week 2.xlsx');
  expect(saved.rows.slice(1).map(([phrase]) => phrase)).toEqual(phrases);
});

test('a list of 100,000 entries is paged, searched and edited', async ({ person, server }) => {
  const page = await person();
  const words = madeUpWords(100_000);
  await edit(page, server, words.join('\n'));
  await button(page, `Remove ${words[3]}`).click();
  await expect(shown(page, '99,999 entries')).toBeVisible();
  await button(page, 'Next page').click();
  await expect(rows(page).first()).toHaveText(words[50]);
  await page.getByLabel('Search the list').fill(words[77_777]);
  await expect(rows(page)).toHaveText([words[77_777]]);
  await page.getByLabel('Word or phrase').fill('yacht');
  await button(page, 'Add').click();
  await expect(rows(page).last()).toHaveText('yacht');
});

test('a saved list is in the picker until it is deleted, and a room on it can be set up again', {
  tag: '@extra',
}, async ({ person, server }) => {
  const page = await person();
  const list = await edit(page, server, 'yacht');
  await page.goto(server.url);
  await button(page, 'Options for solo').click();
  await unfold(page);
  await page.getByLabel('List', { exact: true }).selectOption('Week 1 (1 entry)');
  await button(page, 'Start with these options').click();
  await expectBoard(page, '_____');
  await button(page, 'Room and players').click();
  await button(page, 'Settings').click();
  await unfold(page);
  await expect(page.getByLabel('List', { exact: true }).locator(':checked')).toHaveText('Week 1');
  await page.getByLabel('Misses', { exact: true }).selectOption('9');
  await button(page, /^Save/).click();
  await guess(page, 'Y');
  await expectBoard(page, 'Y____');
  await expect(shown(page, '9 misses left')).toBeVisible();

  await page.goto(at(server, 'teach'));
  await page.getByRole('link', { name: /^Week 1/ }).click();
  await button(page, 'Delete or forget').click();
  await expectAccessible(page);
  await button(page, 'Delete for everyone').click();
  await expect(heading(page, 'Your teacher’s page')).toBeVisible();
  await expect(page.getByText('Week 1')).toBeHidden();
  await page.goto(at(server, `l/${list.id}`));
  await expect(heading(page, 'There is no such list')).toBeVisible();
  await page.goto(server.url);
  await button(page, 'Play solo').click();
  await page.waitForURL(/\/r\//);
});

test('over plain http, under a base path and with storage blocked, both links work elsewhere', {
  tag: '@extra',
}, async ({ person, ownServer }) => {
  const { port } = await ownServer(['--base-path', '/games']);
  const [maker, laptop, friend] = [await person(), await person(), await person(PHONE)];
  await maker.addInitScript(() => {
    for (const area of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
  await maker.goto(`http://hangman.test:${port}/games/lists`);
  await box(maker).fill('yacht');
  await button(maker, 'Save list').click();
  await expect(rows(maker)).toHaveText(['yacht']);
  await maker.reload();
  await button(maker, 'Copy link').click();
  await maker.getByLabel('Clue (optional)').press('ControlOrMeta+v');
  const playLink = await maker.getByLabel('Clue (optional)').inputValue();
  await button(maker, 'Share with a colleague').click();
  const editLink = await maker.getByLabel('Link to edit it').inputValue();
  const [address, key] = editLink.split('#');

  const requested = [];
  laptop.on('request', (request) => requested.push(request.url()));
  await laptop.goto(`${address}#wrong`);
  await expect(heading(laptop, 'This list needs its private link')).toBeVisible();
  await expect(laptop.locator('a[href*="/l/"]')).toHaveCount(0);
  await laptop.goto(editLink);
  await expect(rows(laptop)).toHaveText(['yacht']);
  expect(laptop.url()).toBe(maker.url());
  expect(laptop.url()).not.toContain(address);
  expect(requested.join()).not.toContain(key);

  await friend.goto(playLink);
  await expect(shown(friend, '1 entry of 5 letters')).toBeVisible();
  await expectAccessible(friend);
  await button(friend, /^Create a room/).click();
  await button(friend, 'Create room').click();
  await button(friend, 'Start the game').click();
  await expectBoard(friend, '_____');
});

test('a server that takes no lists says so', async ({ person, ownServer }) => {
  const page = await person();
  await page.goto(at(await ownServer(['--no-uploads']), 'lists'));
  await expect(shown(page, 'This server does not take word lists')).toBeVisible();
  await expect(box(page)).toBeHidden();
});
