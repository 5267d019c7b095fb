import { DatabaseSync } from '@photostructure/sqlite';
import { button, key } from './moves.ts';
import { KEEPS, openLine, visit } from './offline.ts';
import { expect, test } from './stage.ts';
import { wordsIn } from './words.ts';

const say = wordsIn('de');

function seedOf(server, code) {
  const sqlite = new DatabaseSync(server.db, { readOnly: true });
  const { doc } = sqlite.prepare('SELECT doc FROM rooms WHERE code = ?').get(code);
  sqlite.close();
  return JSON.parse(doc).deck.seed;
}

/** Plays a round with the same letters each time, and gives its room and all that its review says. */
async function play(page, url, list) {
  await page.goto(url);
  const setup = JSON.stringify({ list, order: 'random', misses: 2 });
  await page.evaluate((kept) => localStorage.setItem('hangman/setup-solo', kept), setup);
  await page.reload();
  await button(page, say('Play solo')).click();
  const result = page.locator('[data-result]');
  for (const letter of 'QXYJVZKWFP') {
    await key(page, letter).click();
    const answered = button(page, new RegExp(`^${letter}, (?!${say('sending')})`));
    await expect(result.or(answered).first()).toBeVisible();
    if (await result.isVisible()) break;
  }
  await expect(result).toBeVisible();
  const code = page.url().split('/').at(-1);
  await page.goto(`${page.url()}/review/1`);
  await expect(page.locator('[data-board]').first()).toBeVisible();
  return { code, review: await page.getByRole('main').innerText() };
}

test('a seeded game and its review are the same online and offline', async ({ person, server }) => {
  const line = await openLine(server);
  const [laptop, phone] = [await person({ locale: 'de' }), await person({ ...KEEPS, locale: 'de' })];
  await visit(phone, line.url);
  line.state = 'cut';
  async function playBoth(list) {
    const online = await play(laptop, server.url, list);
    const seed = seedOf(server, online.code);
    await phone.addInitScript((seed) => Object.assign(crypto, { randomUUID: () => seed }), seed);
    expect((await play(phone, line.url, list)).review).toBe(online.review);
    return online.review;
  }
  expect(await playBoth('countries')).toContain(say('Countries'));
  await playBoth('pictures-de-animals');
  line.close();
});
