import { at, button, guess, host, playAlone } from './moves.ts';
import { KEEPS, openLine, visit } from './offline.ts';
import { expect, PHONE, test } from './stage.ts';

const EXTRA = { tag: '@extra' };

test(
  'a projector that is denied the Wake Lock, as in Safari, asks again at a press',
  EXTRA,
  async ({ person, server }) => {
    const [teacher, wall] = [await person(), await person()];
    await wall.addInitScript(() => {
      window.locks = [];
      navigator.wakeLock.request = async () => {
        if (!window.event?.isTrusted || !/pointer|key/.test(window.event.type))
          throw new Error('Not allowed');
        window.locks.push({ released: false, release() {} });
        return window.locks.at(-1);
      };
    });
    await wall.goto(at(server, `r/${await host(teacher, server)}/projector`));
    await expect(wall.locator('video')).toBeAttached();
    await wall.mouse.click(5, 300);
    await expect(wall.locator('video')).not.toBeAttached();
    await wall.keyboard.press('Shift');
    expect(await wall.evaluate(() => window.locks.length)).toBe(1);
    await wall.evaluate(() => Object.assign(window.locks[0], { released: true }));
    await wall.keyboard.press('Shift');
    expect(await wall.evaluate(() => window.locks.length)).toBe(2);
  },
);

test('a voice that turns out not to be installed is owned up to', EXTRA, async ({ person, server }) => {
  const page = await person(PHONE);
  await page.addInitScript(() => {
    window.SpeechSynthesisUtterance = class {};
    speechSynthesis.getVoices = () => [{ name: 'English', lang: 'en_US', localService: true }];
    speechSynthesis.speak = (utterance) => utterance.onerror({ error: 'synthesis-failed' });
  });
  await playAlone(page, server, 'ox');
  await guess(page, 'OX');
  await button(page, 'Say it aloud').click();
  await expect(page.getByText('This device could not say it aloud.')).toBeVisible();
  await expect(button(page, 'Say it aloud')).toBeHidden();
});

/** Whether the text and board fonts can be had for these letters. */
const draws = (page, letters) =>
  page.evaluate(async (text) => {
    const fonts = ['--font-text', '--font-hand'].map((name) =>
      getComputedStyle(document.body).getPropertyValue(name),
    );
    const loading = Promise.all(fonts.map((font) => document.fonts.load(`600 1em ${font}`, text)));
    return loading.then(
      (faces) => faces.flat().length > 0,
      () => false,
    );
  }, letters);

for (const [locale, own, other, unasked] of [
  ['pl', 'łż', 'ж', /cyrillic|arabic/],
  ['uk', 'жґ', 'ب', /latin-ext|arabic/],
  ['ar', 'ب', 'ł', /latin-ext|cyrillic/],
]) {
  test(
    `a device in ${locale} keeps its own fonts, and others once it has used them`,
    EXTRA,
    async ({ person, server }) => {
      const [page, line] = [await person({ ...KEEPS, locale }), await openLine(server)];
      async function drawsOffline(letters) {
        line.state = 'cut';
        await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
        await page.reload();
        return draws(page, letters);
      }
      await visit(page, line.url);
      expect(line.asked.filter((path) => unasked.test(path))).toEqual([]);
      expect([await drawsOffline(own), await drawsOffline(other)]).toEqual([true, false]);
      line.state = 'up';
      await page.reload();
      await draws(page, other);
      expect(await drawsOffline(other)).toBe(true);
      line.close();
    },
  );
}
