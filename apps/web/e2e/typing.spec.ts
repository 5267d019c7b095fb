import { button, expectBoard, guess, host, join, key, playAlone, setPhrase, shown } from './moves.ts';
import { expect, PHONE, test } from './stage.ts';

const wrongGuesses = (page) => page.getByRole('img', { name: /^Wrong guesses/ });

/** Keys and compositions as the operating system hands them to the browser. */
async function keyboardOf(page) {
  const browser = await page.context().newCDPSession(page);
  return {
    async press(name, more = {}) {
      await browser.send('Input.dispatchKeyEvent', {
        type: more.text ? 'keyDown' : 'rawKeyDown',
        key: name,
        ...more,
      });
      await browser.send('Input.dispatchKeyEvent', { type: 'keyUp', key: name });
    },
    compose: (text) =>
      browser.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      }),
    commit: (text) => browser.send('Input.insertText', { text }),
  };
}

const COMPOSING = { windowsVirtualKeyCode: 229 };

test('on a slow link each key shows at once, and none is lost or overtaken', async ({ person, server }) => {
  const page = await person();
  let held;
  let cut;
  await page.routeWebSocket(/socket\.io/, (browser) => {
    const room = browser.connectToServer();
    room.onMessage((message) => (held ? held.push(message) : setTimeout(() => browser.send(message), 120)));
    cut = () => browser.close();
  });
  await playAlone(page, server, 'banana', { misses: 12 });
  held = [];
  await page.keyboard.type('zyaxwnvu');
  await expect(button(page, /, sending/)).toHaveCount(8);
  // The first guess is played, but its answer is lost with the connection.
  await expect.poll(() => held.length).toBeGreaterThan(1);
  held = undefined;
  await cut();
  await expect(wrongGuesses(page)).toHaveAccessibleName('Wrong guesses: Z, Y, X, W, V, U');
  await expectBoard(page, '_ANANA');
  await expect(page.getByText('already been tried')).toHaveCount(0);
});

test('shortcuts, a held key, pasting and typing in another field never guess', async ({ person, server }) => {
  const [ada, ben] = [await person(), await person()];
  await join(ben, server, await host(ada, server), 'Ben');
  await setPhrase(ada, 'banana');
  const keyboard = await keyboardOf(ben);
  for (const focus of [ben.getByLabel('Type a letter'), key(ben, 'A')]) {
    await focus.focus();
    for (const shortcut of ['Control+c', 'Alt+x', 'Meta+y', 'Control+Alt+z'])
      await ben.keyboard.press(shortcut);
    await keyboard.press('q', { text: 'q', autoRepeat: true });
  }
  await ben.getByRole('textbox', { name: 'Message' }).pressSequentially('hm');
  await ben.keyboard.press('ControlOrMeta+a');
  await ben.keyboard.press('Shift+ArrowLeft');
  await ben.keyboard.press('ControlOrMeta+c');
  await ben.getByLabel('Type a letter').press('ControlOrMeta+v');
  await button(ben, /^Solve/).click();
  await ben.keyboard.type('k');
  await ben.keyboard.press('Escape');
  await expect(ben.getByRole('dialog')).toBeHidden();
  await ben.keyboard.press('e');
  await expect(wrongGuesses(ben)).toHaveAccessibleName('Wrong guesses: E');

  await ben.keyboard.press('e');
  await expect(shown(ben, 'The letter E has already been tried.')).toBeVisible();
  await ben.keyboard.press('7');
  await expect(shown(ben, 'A guess must be a single letter.')).toBeVisible();
  await expect(shown(ben, '5 misses left')).toBeVisible();
});

test('letter keys can be kept to the letter box', async ({ person, server }) => {
  const page = await person();
  await playAlone(page, server, 'banana');
  await button(page, 'Preferences').click();
  await page.getByRole('switch', { name: /^Letter keys/ }).uncheck();
  await button(page, 'Close').click();
  await page.keyboard.press('x');
  await page.getByLabel('Type a letter').press('y');
  await expect(wrongGuesses(page)).toHaveAccessibleName('Wrong guesses: Y');
});

test('AltGr, a dead key and an IME each guess the letter that they write', async ({ person, server }) => {
  const page = await person();
  await playAlone(page, server, 'żółw', { language: 'pl' });
  const keyboard = await keyboardOf(page);
  await guess(page, 'B');
  await keyboard.press('ł', { text: 'ł', modifiers: 3 });
  await expectBoard(page, '__Ł_');

  await keyboard.press('Dead');
  await keyboard.compose('´');
  await keyboard.press('o', COMPOSING);
  await keyboard.commit('ó');
  await expectBoard(page, '_ÓŁ_');

  await keyboard.press('Process', COMPOSING);
  await keyboard.compose('z');
  await keyboard.press('Process', COMPOSING);
  await keyboard.commit('ż');
  await expectBoard(page, 'ŻÓŁ_');
  await expect(wrongGuesses(page)).toHaveAccessibleName('Wrong guesses: B');
});

test('an Android keyboard, which names no key, guesses each letter once', async ({ person, server }) => {
  const page = await person(PHONE);
  await playAlone(page, server, 'banana');
  await expect(page.getByLabel('Type a letter')).not.toBeFocused();
  await page.getByLabel('Type a letter').tap();
  const keyboard = await keyboardOf(page);
  for (const word of ['a', 'an', 'ant']) {
    await keyboard.press('Unidentified', COMPOSING);
    await keyboard.compose(word);
  }
  await expectBoard(page, '_ANANA');
  await keyboard.commit('ant');
  await keyboard.press('Unidentified', COMPOSING);
  await keyboard.commit('x');
  await expect(wrongGuesses(page)).toHaveAccessibleName('Wrong guesses: T, X');
  await expect(page.getByText(/already been tried|single letter/)).toHaveCount(0);
});

test('a double click counts once, and its second half presses nothing on the next screen', async ({
  person,
  server,
}) => {
  const page = await person();
  await playAlone(page, server, 'crate');
  // With the page's clock stopped, two clicks are a double click however slow the machine is.
  await guess(page, 'C');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, /^Hint/).click();
  await expect(shown(page, '5 misses left')).toBeVisible();
  await button(page, /^Hint/).click();
  await key(page, 'Z').dblclick();
  await expect(wrongGuesses(page)).toHaveAccessibleName('Wrong guesses: Z');
  await expect(shown(page, '4 misses left')).toBeVisible();
  await expect(page.getByText('already been tried')).toHaveCount(0);

  await page.keyboard.type('rate');
  await button(page, 'Stop playing').click({ force: true });
  await page.clock.resume();
  await button(page, 'Next word').click();
  await expect(page.getByLabel('Secret phrase')).toBeVisible();
});
