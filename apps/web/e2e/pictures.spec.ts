import { openLibrary } from '@hangman/words';
import { expectAccessible, overflowOf } from './checks.ts';
import { at, board, button, guess, host, ONWARD, playAlone, unfold } from './moves.ts';
import { expect, PHONE, test } from './stage.ts';
import { sendHomework, startHomework } from './teaching.ts';

const library = await openLibrary({ warn() {} });
const clues = (page) => page.locator('[data-clues]');
const picture = (page) => clues(page).getByRole('img');
const select = (page, label) => page.getByLabel(label, { exact: true });
const heightOf = async (locator) => (await locator.boundingBox()).height;

/** The list's first thing is dealt. */
const dealFrom = (page, server, list, settings = {}) =>
  host(page, server, { role: 'suspect', judge: 'file', order: 'sequential', list, ...settings });

/** All that a screen reader can reach, once the state has been read out. */
async function heard(page) {
  await page.keyboard.press('?');
  await expect(page.locator('[aria-live]').filter({ hasText: /Clue.*Turn 1/ })).toBeAttached();
  return page.locator('body').ariaSnapshot();
}

/** Stands in for the device's speech, with no voices until `installVoices`. `spoken` has what was said. */
function fakeSpeech() {
  let voices = [];
  window.spoken = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  Object.assign(speechSynthesis, {
    getVoices: () => voices,
    speak: ({ text, voice }) => window.spoken.push([text, voice.name]),
  });
  window.installVoices = (more) => {
    voices = [...voices, ...more];
    speechSynthesis.dispatchEvent(new Event('voiceschanged'));
  };
}

test('a learner picks a language and a category, and gets a large picture that fits a phone', async ({
  person,
  server,
}) => {
  const page = await person(PHONE);
  await page.goto(at(server));
  await button(page, 'Options for solo').click();
  await select(page, 'Language to guess in').selectOption('es');
  await select(page, 'List').selectOption('pictures-es');
  await select(page, 'Category').selectOption('Animals');
  await select(page, 'Language to guess in').selectOption('de');
  await expect(select(page, 'Category')).toHaveValue('pictures-de-animals');
  await unfold(page);
  await select(page, 'Order').selectOption('sequential');
  await page.getByRole('dialog').locator('[type=submit]').click();

  await expect(picture(page)).toHaveText('🐒');
  await expect(picture(page)).toHaveAccessibleName('A picture from the category “Animals”');
  await expect(clues(page).getByText('monkey')).toHaveAttribute('lang', 'en');
  expect(await heightOf(picture(page))).toBeGreaterThan(56);
  expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
  await expectAccessible(page);
  await guess(page, 'AFE');
  await expect(page.locator('[data-result]')).toContainText('Affe');
});

test('a learner gets the picture or the word alone, but never the answer', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const page = await person();
  await dealFrom(page, server, 'pictures-es', { pictureClue: 'picture' });
  await expect(clues(page)).toHaveText('🐒');
  await expect(picture(page)).toHaveAccessibleName('A picture of “monkey”');

  await dealFrom(page, server, 'pictures-es', { pictureClue: 'word' });
  await expect(clues(page)).toHaveText('Clue monkey');

  // The language being guessed is the learner's own, and then the two words are alike.
  for (const [list, emoji, answer] of [
    ['pictures-en', '🐒', /monkey/i],
    ['pictures-de-nature', '🌹', /rose/i],
  ]) {
    await dealFrom(page, server, list, { pictureClue: 'word' });
    await expect(clues(page)).toHaveText(emoji);
    const told = await heard(page);
    expect(told).not.toMatch(answer);
    expect(told).not.toContain(emoji);
  }
});

test('a judge’s own emoji is large, and a screen reader only hears of a picture', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const page = await person(PHONE);
  await playAlone(page, server, 'perro', { language: 'es', clue: '🐕 come 🦴 y ladra' });
  await expect(picture(page).first()).toHaveAccessibleName('A picture');
  expect(await heightOf(picture(page).first())).toBeGreaterThan(56);
  await expect(clues(page).locator('bdi')).toHaveAttribute('lang', 'es');
  expect(await heard(page)).not.toMatch(/🐕|🦴/u);
  expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
});

test('homework on a picture list keeps the clue that the teacher chose', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const [teacher, pupil] = [await person(), await person(PHONE)];
  await teacher.goto(at(server, 'teach'));
  await select(teacher, 'Language to guess in').selectOption('uk');
  await select(teacher, 'List').selectOption('pictures-uk');
  await select(teacher, 'Category').selectOption('Food and drink');
  await teacher.getByRole('button', { name: /^Homework: / }).click();
  await teacher.getByText(/^Picture and rules/).click();
  await teacher.getByRole('radio', { name: 'Word', exact: true }).check();
  await pupil.goto(await sendHomework(teacher));
  await startHomework(pupil, 'Ada');
  const word = await clues(pupil).locator('bdi').textContent();
  const dealt = library
    .list('pictures-uk-food')
    .entries.find(({ meaning }) => meaning.translations.en === word);
  await expect(board(pupil).locator('[data-place]')).toHaveCount(dealt.phrase.length);
  await expect(picture(pupil)).toBeHidden();
});

test('only a voice of the device’s own says the word, and only after the round', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const page = await person();
  const install = (...voices) => page.evaluate((more) => window.installVoices(more), voices);
  const say = button(page, 'Say it aloud');
  await page.addInitScript(fakeSpeech);
  await dealFrom(page, server, 'pictures-es');
  await install(
    { name: 'remote', lang: 'es-ES', localService: false, default: true },
    { name: 'english', lang: 'en-GB', localService: true },
  );
  await guess(page, 'MON');
  await expect(page.locator('[data-result]')).toContainText('mono');
  await expect(say).toBeHidden();
  await install({ name: 'own', lang: 'es_MX', localService: true });
  await say.click();
  expect(await page.evaluate(() => window.spoken)).toEqual([['mono', 'own']]);
  await button(page, ONWARD).click();
  await expect(picture(page)).toHaveText('🦍');
  await expect(say).toBeHidden();
});
