import { expectAccessible, overflowOf } from './checks.ts';
import { at, board, expectBoard, guess, playAlone, unfold } from './moves.ts';
import { expect, PHONE, test } from './stage.ts';

const NARROW = { ...PHONE, viewport: { width: 320, height: 568 } };

const ROUNDS = [
  { language: 'ko', phrase: '바다 거북', first: 'ㅏㅣㄱ', half: '_ㅏ_ㅏ ㄱ___ㄱ', rest: 'ㅂㄷㅓㅜ' },
  { language: 'ja', phrase: 'チョコレート', first: 'よあー', half: '_ョ__ー_', rest: 'ちこれと' },
  { language: 'hi', phrase: 'किताब', first: 'िेत', half: '_◌ित__', rest: 'काब' },
  { language: 'th', phrase: 'ผีเสื้อ', first: 'ี่ส', half: '_◌ี_ส___', rest: 'ผเื้อ' },
  { language: 'ar', phrase: 'أسد جميل', first: 'ابج', half: 'أ__ ج___', rest: 'سدميل', dir: 'rtl' },
  { language: 'uk', phrase: 'їжачок', first: 'ЇІЧ', half: 'Ї__Ч__', rest: 'ЖАОК' },
];

for (const { language, phrase, first, half, rest, dir = 'ltr' } of ROUNDS) {
  test(`a round in ${language} fits a 320 px phone, and is won from its keyboard`, async ({
    person,
    server,
  }) => {
    const page = await person(NARROW);
    await playAlone(page, server, phrase, { language });
    await guess(page, first);
    await expectBoard(page, half);
    await expect(board(page).locator(`[lang="${language}"]`)).toHaveAttribute('dir', dir);
    await page.evaluate(() => document.fonts.ready);
    expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
    const sides = await page
      .getByRole('button')
      .evaluateAll((all) => all.flatMap(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]));
    expect(Math.min(...sides)).toBeGreaterThanOrEqual(24);
    await guess(page, rest);
    await expectBoard(page, phrase.toUpperCase());
  });
}

test('the game’s own font draws every key of Arabic, Persian and Urdu', async ({ person, server }) => {
  for (const language of ['ar', 'fa', 'ur', 'und-Arab']) {
    const page = await person();
    await playAlone(page, server, 'باب', { language, accents: 'strict' });
    await page.evaluate(() => document.fonts.ready);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('DOM.enable');
    await devtools.send('CSS.enable');
    const { root } = await devtools.send('DOM.getDocument');
    const selector = `button [lang="${language}"]`;
    const { nodeIds } = await devtools.send('DOM.querySelectorAll', { nodeId: root.nodeId, selector });
    const used = await Promise.all(
      nodeIds.map((nodeId) => devtools.send('CSS.getPlatformFontsForNode', { nodeId })),
    );
    expect(new Set(used.flatMap(({ fonts }) => fonts.map((font) => font.isCustomFont)))).toEqual(
      new Set([true]),
    );
    if (language === 'ar') await expectAccessible(page);
  }
});

test('a syllable from a Korean IME guesses its letters once it is finished', async ({ person, server }) => {
  const page = await person();
  await playAlone(page, server, '바다', { language: 'ko' });
  await page.locator('[data-letter-box]').focus();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.imeSetComposition', { text: '밥', selectionStart: 1, selectionEnd: 1 });
  await devtools.send('Input.insertText', { text: '바' });
  await expectBoard(page, 'ㅂㅏ_ㅏ');
});

test('the picker of alphabets begins with the player’s languages, and names each one', async ({
  person,
  server,
}) => {
  const page = await person({ locale: 'cs-CZ' });
  await page.goto(at(server, 'challenge'));
  await unfold(page);
  const picker = page.getByLabel('Alphabet');
  await expect(picker.locator('optgroup').first().locator('option')).toHaveText(['Czech', 'English']);
  const names = await picker.locator('option').allTextContents();
  expect(names).toEqual(expect.arrayContaining(['Korean', 'Serbian (Latin)', 'Devanagari script']));
  expect(names.filter((name) => !/^\p{Lu}/u.test(name))).toEqual([]);
  await picker.selectOption({ label: 'Ukrainian' });
  await page.getByLabel('Secret phrase').fill('їжак');
  await expect(board(page).locator('[lang="uk"]')).toBeVisible();
});
