import { gzipSync } from 'node:zlib';
import { INTERFACES } from '../src/locales/languages.ts';
import { downloadedRows } from './downloads.ts';
import { at, board, button, expectBoard, host, key, setPhrase, shown } from './moves.ts';
import { expect, test } from './stage.ts';
import { wordsIn } from './words.ts';

const [de, fr, ar] = ['de', 'fr', 'ar'].map(wordsIn);
const html = (page) => page.locator('html');

async function switchTo(page, name, say) {
  await button(page, say('Language')).click();
  await button(page, name).click();
}

test('a link’s language comes before the stored choice, and that before the browser’s', async ({
  person,
  server,
}) => {
  const page = await person({ locale: 'de-AT' });
  await page.goto(server.url);
  await expect(button(page, de('Play solo'))).toBeVisible();
  await switchTo(page, 'Français', de);
  await expect(button(page, fr('Play solo'))).toBeVisible();
  await page.goto(at(server, '?lang=ar'));
  await expect(html(page)).toHaveAttribute('dir', 'rtl');
  await button(page, ar('Play solo')).click();
  await expect(board(page)).toBeVisible();
  await page.reload();
  await expect(html(page)).toHaveAttribute('lang', 'ar');
  for (const path of ['', '?lang=xx', '?lang=constructor']) {
    await page.goto(at(server, path));
    await expect(button(page, fr('Play solo'))).toBeVisible();
    await expect(html(page)).toHaveAttribute('dir', 'ltr');
  }
});

test('each person in a room has their own language, and may change it mid-round', async ({
  person,
  server,
}) => {
  const [judge, suspect] = [await person(), await person({ locale: 'de' })];
  const code = await host(judge, server);
  await setPhrase(judge, 'ox');
  await suspect.goto(at(server, `r/${code}`));
  await suspect.getByLabel(de('Your name')).fill('Ben');
  await button(suspect, de('Join as a suspect')).click();
  await key(suspect, 'O').click();
  await key(suspect, 'Z').click();
  await expect(shown(suspect, de('Your guess of {letter} is incorrect.', { letter: 'Z' }))).toBeVisible();
  await expect(shown(judge, 'Ben’s guess of Z is incorrect.')).toBeVisible();
  await switchTo(suspect, 'العربية', de);
  await expect(html(suspect)).toHaveAttribute('dir', 'rtl');
  await expectBoard(suspect, 'O_');
  await expect(board(suspect).locator('[data-place]').first()).toHaveCSS('direction', 'ltr');
  await key(suspect, 'X').click();
  await expect(shown(suspect, ar('You win!'))).toBeVisible();
  await expect(shown(judge, 'You lose.')).toBeVisible();
});

test('with storage blocked, the switch keeps its choice in the address', { tag: '@extra' }, async ({
  person,
  server,
}) => {
  const page = await person();
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await page.goto(server.url);
  await switchTo(page, 'Deutsch', wordsIn('en'));
  await expect(button(page, de('Play solo'))).toBeVisible();
});

test('a home page fetches its own language alone, within 110 kB, and plays out its demo', {
  tag: '@extra',
}, async ({ person, server }) => {
  for (const code of Object.keys(INTERFACES)) {
    const say = wordsIn(code);
    const page = await person({ locale: code });
    const scripts = [];
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
    await page.goto(server.url, { waitUntil: 'networkidle' });
    await expect(page).toHaveTitle(say('Hangman'));
    await expect(board(page).locator('[data-place]')).not.toContainText([/^$/]);
    const folders = scripts.flatMap((script) => /assets\/(\w+)\//.exec(script.url())?.[1] ?? []);
    expect(folders).toEqual([code]);
    const sizes = await Promise.all(scripts.map(async (script) => gzipSync(await script.body()).length));
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(110_000);
    const manifest = await page.request.get(
      await page.locator('link[rel=manifest]').evaluate((link) => link.href),
    );
    expect(await manifest.json()).toMatchObject({ lang: code, name: say('Hangman') });
    await page.close();
  }
});

test('a Ukrainian teacher’s words get the Ukrainian keyboard', async ({ person, server }) => {
  const page = await person({ locale: 'uk' });
  await page.goto(at(server, 'lists'));
  await page.locator('textarea').fill('їжак\nкіт');
  await expect(page.locator('p:has([data-reading=settled])')).toContainText('Українська');
});

test('a German teacher’s workbook is in German', { tag: '@extra' }, async ({ person, server }) => {
  const page = await person({ locale: 'de' });
  await page.goto(at(server, 'lists'));
  await page.getByLabel(de('Type or paste, one word or phrase a line')).fill('Hund\nKatze');
  await button(page, de('Save list')).click();
  await page
    .getByRole('button', { name: de('Set as homework') })
    .first()
    .click();
  await button(page.getByRole('dialog'), de('Set as homework')).click();
  await page.waitForURL(/teach\/homework/);
  const id = new URL(page.url()).pathname.split('/').at(-1);
  await page.request.post(at(server, `api/assignments/${id}/rooms`), { data: { name: 'Jo, Ann' } });
  const { rows } = await downloadedRows(page, button(page, de('Download for Excel')));
  expect(rows.map((row) => row.slice(0, 5))).toEqual([
    ['Name', 'Versuch', 'Fertig', 'Verspätet', 'Richtig geschrieben'],
    ['Jo, Ann', 1, 'nein', 'nein', 0],
  ]);
});

test('a dealt name and a bundled list are named in the reader’s language, also in chat and reports', {
  tag: '@extra',
}, async ({ person, server }) => {
  const [teacher, pupil] = [await person(), await person({ locale: 'de' })];
  const settings = { classroom: true, suspects: 2, dealtNames: true, chat: true, list: 'animals' };
  const code = await host(teacher, server, settings);
  await pupil.goto(at(server, `r/${code}`));
  await button(pupil, de('Join as a suspect')).click();
  const said = (page) => page.locator('section p').filter({ hasText: 'Hallo' });
  await pupil.getByRole('textbox', { name: de('Message') }).fill('Hallo');
  await pupil.keyboard.press('Enter');
  await expect(said(teacher)).toContainText('Blue Owl');
  await expect(said(pupil)).toContainText('Eule');

  await button(teacher, 'Draw one for me').click();
  await expect(key(pupil, 'Q')).toBeVisible();
  await pupil.getByRole('main').focus();
  await pupil.keyboard.type('qxzjvkwfybgpmhdcul', { delay: 100 });
  await expect(button(teacher, 'Review the round')).toBeVisible();
  await teacher.goto(at(server, `teach/lessons/${code}?lang=de`));
  await expect(teacher.getByRole('heading', { name: de('Animals'), level: 1 })).toBeVisible();
  await expect(teacher.getByRole('table')).toContainText('Eule');
});

test('a menu’s languages begin with a capital, and a script’s name fits its sentence', {
  tag: '@extra',
}, async ({ person, server }) => {
  const page = await person({ locale: 'fr' });
  await page.goto(at(server, 'challenge'));
  await page.getByText(fr('All settings'), { exact: true }).click();
  const picker = page.getByLabel(fr('Alphabet'), { exact: true });
  await picker.selectOption({ label: 'Alphabet cyrillique étendu' });
  await expect(shown(page, 'Se joue avec l’alphabet cyrillique.')).toBeVisible();
  const names = await picker.locator('option').allTextContents();
  expect(names.filter((name) => !/^\p{Lu}/u.test(name))).toEqual([]);
});
