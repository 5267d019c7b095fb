import { expectAccessible } from './checks.ts';
import { at, button, shown } from './moves.ts';
import { expect, PHONE, test } from './stage.ts';
import { playWord, startHomework, title } from './teaching.ts';

const EXTRA = { tag: '@extra' };

const box = (page) => page.getByRole('textbox', { name: 'Your spelling' });
const said = (page) => page.evaluate(() => window.said);

/** Sets a list as homework with spelling, and starts it. */
async function begin(pupil, server, text, language, more = {}) {
  const post = async (path, options) => (await pupil.request.post(at(server, `api/${path}`), options)).json();
  const list = await post(`lists?name=Week&language=${language}`, { data: text });
  const data = { list: list.id, spelling: true, ...more };
  const { id } = await post('assignments', { data, headers: { authorization: `Bearer ${list.key}` } });
  await pupil.goto(at(server, `h/${id}`));
  await startHomework(pupil, 'Ada');
}

test('a pupil spells from a clue and from a look, is shown a slip, and practises it', async ({
  person,
  server,
}) => {
  const pupil = await person(PHONE);
  await begin(pupil, server, 'Word,Clue\ncanción,song\nárbol,', 'es');
  const words = ['cancion', 'arbol'];
  const first = await playWord(pupil, { words });
  await button(pupil, 'Next word').click();
  await expect(title(pupil, 'Word 2 of 2')).toBeVisible();
  await playWord(pupil, { words });
  await button(pupil, 'On to spelling').click();
  await expect(title(pupil, 'Spell it: word 1 of 2')).toBeVisible();

  async function fromClue() {
    await expect(shown(pupil, 'song')).toBeVisible();
    await expect(pupil.locator('body')).not.toContainText(/canci|rbol/i);
    await expect(box(pupil)).toBeFocused();
    await expect(box(pupil)).toHaveAttribute('spellcheck', 'false');
    await box(pupil).fill('canci');
    await pupil.reload();
    await expect(box(pupil)).toHaveValue('canci');
    await box(pupil).fill('cancion');
    await expectAccessible(pupil);
    await box(pupil).press('Enter');
    await expect(pupil.locator('mark')).toHaveText(['o', 'ó']);
    await expect(pupil.locator('[aria-live]').getByText('To take out: o. To put in: ó.')).toBeAttached();
    await expectAccessible(pupil);
  }
  async function fromLook() {
    await expect(shown(pupil, 'árbol')).toBeVisible();
    await expect(box(pupil)).toBeHidden();
    await button(pupil, 'Cover it').click();
    await expect(box(pupil)).toBeFocused();
    await expect(pupil.locator('body')).not.toContainText(/canci|rbol/i);
    await pupil.reload();
    await box(pupil).fill('rbol');
    await box(pupil).press('Home');
    await button(pupil, 'á').tap();
    await expect(box(pupil)).toHaveValue('árbol');
    await expect(box(pupil)).toBeFocused();
    await button(pupil, 'Check').click();
    await expect(shown(pupil, 'Spelled right!')).toBeVisible();
  }
  const [one, two] = first === 'cancion' ? [fromClue, fromLook] : [fromLook, fromClue];
  await one();
  await button(pupil, 'Next word').click();
  await two();
  await button(pupil, 'Finish').click();
  await expect(shown(pupil, 'You spelled 1 of 2 words right.')).toBeVisible();
  await expect(pupil.getByRole('listitem').first()).toContainText('You wrote cancion');

  await button(pupil, 'Practise the missed word').click();
  await playWord(pupil, { words });
  await button(pupil, 'On to spelling').click();
  await button(pupil, 'I don’t know').click();
  await expect(shown(pupil, 'canción')).toBeVisible();
  await button(pupil, 'Finish').click();
  await expect(shown(pupil, 'You spelled 0 of 1 word right.')).toBeVisible();
});

test(
  'the device says each word, and one with no voice shows it to be covered',
  EXTRA,
  async ({ person, server }) => {
    const pupil = await person(PHONE);
    await pupil.addInitScript(() => {
      window.said = [];
      window.SpeechSynthesisUtterance = class {
        constructor(text) {
          this.text = text;
        }
      };
      speechSynthesis.getVoices = () => [
        { name: 'Voice', lang: sessionStorage.voice ?? 'en-GB', localService: true },
      ];
      speechSynthesis.speak = (utterance) => {
        if (utterance.volume) window.said.push(utterance.text);
        utterance.onend();
      };
    });
    await begin(pupil, server, 'rabbit', 'en', { sound: true });
    await expect.poll(() => said(pupil)).toEqual(['rabbit']);
    await button(pupil, 'Hear it again').click();
    await expect.poll(() => said(pupil)).toHaveLength(2);
    await playWord(pupil);
    await button(pupil, 'On to spelling').click();
    await expect(shown(pupil, 'Listen, then spell the word.')).toBeVisible();
    await expect.poll(() => said(pupil)).toHaveLength(3);
    await expect(pupil.locator('body')).not.toContainText(/rabbit/i);
    await expect(button(pupil, 'I can’t hear it')).toBeVisible();
    await pupil.evaluate(() => sessionStorage.setItem('voice', 'fi-FI'));
    await pupil.reload();
    await expect(shown(pupil, 'rabbit')).toBeVisible();
    await expect(button(pupil, 'Cover it')).toBeVisible();
  },
);
