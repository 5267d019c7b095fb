import { expect } from '@playwright/test';
import { openSocket } from '../../../scripts/harness/client.ts';
import { at, board, button, guess } from './moves.ts';

/** Each has a length of its own, so a board tells which it is. None has a letter of `WRONG`. */
const WORDS = ['cat', 'lion', 'horse', 'rabbit'];
const WRONG = 'JKQVXZ';

export const title = (page, name) => page.getByRole('heading', { name, level: 1 });

/** Pastes a list and saves it, which opens its page. */
export async function pasteList(teacher, server, name, words = WORDS) {
  await teacher.goto(at(server, 'teach'));
  await teacher.getByRole('link', { name: 'New list' }).click();
  await teacher.getByLabel('Type or paste').fill(words.join('\n'));
  await teacher.getByLabel('Name of the list').fill(name);
  await button(teacher, 'Save list').click();
  await expect(title(teacher, name)).toBeVisible();
}

/** Makes a class, and gives its page's address and its pupils' codes, in the order of their names. */
export async function makeClass(teacher, server, name, names) {
  await teacher.goto(at(server, 'teach'));
  await button(teacher, 'New class').click();
  await teacher.getByLabel('Name of the class').fill(name);
  await teacher.getByLabel('First names').fill(names);
  await button(teacher, 'Make the class').click();
  await expect(title(teacher, name)).toBeVisible();
  const address = teacher.url();
  await teacher.getByRole('link', { name: 'Print the cards' }).click();
  await expect(title(teacher, `Cards for ${name}`)).toBeVisible();
  return { address, codes: await teacher.locator('[data-code]').allTextContents() };
}

/** Types a card's, a room's or homework's code on the home page, as a child would. */
export async function typeCode(page, server, code) {
  await page.goto(at(server));
  await page.getByLabel('Have a code?').fill(code.toLowerCase().replace(/\w{4}/g, '$& '));
  await button(page, 'Join').click();
}

/** Takes up the offer of the private link, and gives the link. */
export async function keepPrivateLink(teacher) {
  await button(teacher, 'Get my private link').click();
  const dialog = teacher.getByRole('dialog');
  const link = await dialog.getByRole('textbox', { name: 'Private link' }).inputValue();
  await button(dialog, 'Copy link').click();
  await button(dialog, 'I have kept it somewhere safe').click();
  await expect(dialog).toBeHidden();
  return link;
}

/** Sends homework's options, which are open, and lands on its report. Gives the link for pupils. */
export async function sendHomework(teacher, { spelling = false } = {}) {
  const from = teacher.url();
  const dialog = teacher.getByRole('dialog');
  await dialog.getByRole('switch', { name: 'Spell it' }).setChecked(spelling);
  await dialog.locator('[type=submit]').click();
  await teacher.waitForURL((url) => url.href !== from);
  await expect(teacher.getByText('Nobody has started yet')).toBeVisible();
  return teacher.getByRole('textbox', { name: 'Link for pupils' }).inputValue();
}

/** Presses a button that sets homework, and leaves its options as they are but for Spell it. */
export async function setHomework(teacher, press = /^Set as homework/, options = {}) {
  await button(teacher, press).click();
  return sendHomework(teacher, options);
}

/** Types a name on the homework's first screen, which is open. */
export async function startHomework(pupil, name) {
  await pupil.getByLabel('Your name').fill(name);
  await button(pupil, 'Start').click();
  await expect(title(pupil, /^Word 1 of/)).toBeVisible();
}

/** Plays the word on the board to its end, losing it if it is among `missing`. Gives the word. */
export async function playWord(pupil, { missing = [], words = WORDS } = {}) {
  await expect(button(pupil, 'Solve the whole phrase')).toBeVisible();
  const length = await board(pupil).locator('[data-place]').count();
  const word = words.find((each) => each.length === length);
  await guess(pupil, missing.includes(word) ? WRONG : new Set(word.toUpperCase()));
  return word;
}

/** Plays the homework's remaining words, up to its finish screen. */
export async function finishHomework(pupil, options) {
  for (let last = false; !last; ) {
    await playWord(pupil, options);
    const onward = button(pupil, /^(Next word|Finish)$/);
    last = (await onward.textContent()) === 'Finish';
    await onward.click();
  }
  await expect(title(pupil, /^(All|Practice) done/)).toBeVisible();
}

/** Plays a whole homework with no browser, guessing the commonest letters first. `spell` gives what to type for a word. */
export async function guessAll(server, seat, spell = (word) => word) {
  const letters = 'EATOINSRLHUCDMPGBYFWKVXZJQ';
  const socket = openSocket(server.url, seat);
  let view;
  socket.on('view', (sent) => {
    view = sent;
  });
  await new Promise((resolve) => socket.once('view', resolve));
  while (!view.match.over) {
    const { number, status, hits, wrong, spelling, phrase } = view.round;
    const letter = [...letters].find((each) => ![...hits, ...wrong].includes(each));
    const play = spelling ? { type: 'spell', text: spell(phrase.toLowerCase()) } : { type: 'guess', letter };
    const move = status === 'guessing' ? play : { type: 'next' };
    const answer = await socket.emitWithAck('command', { id: `${view.version}`, round: number, ...move });
    expect(answer).toEqual({ ok: true });
  }
  socket.close();
}

/** Opens the report of the room that this page hosts, and gives its tab. */
export async function openReport(teacher) {
  const opened = teacher.context().waitForEvent('page');
  await teacher.getByRole('link', { name: 'Report', exact: true }).first().click();
  return opened;
}

export const reportedWords = (teacher) => teacher.getByRole('columnheader').locator('bdi');

export const reportRow = (teacher, name) =>
  teacher.getByRole('row').filter({ has: teacher.getByRole('button', { name, exact: true }) });
