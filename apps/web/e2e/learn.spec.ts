import { runSql } from '../../server/test/stores.ts';
import { expectAccessible } from './checks.ts';
import { at, button, shown } from './moves.ts';
import { expect, PHONE, test } from './stage.ts';
import { guessAll, playWord, title } from './teaching.ts';

const EXTRA = { tag: '@extra' };
const MEANINGS = { Ei: 'egg', Hut: 'hat', Hund: 'dog' };
const words = Object.keys(MEANINGS);

const link = (page, name) => page.getByRole('link', { name, exact: true });

/** Spells the sitting's words, all but one rightly, up to its last screen. */
async function spell(page, count, missing = undefined) {
  for (let number = 1; number <= count; number++) {
    await expect(title(page, `Spell it: word ${number} of ${count}`)).toBeVisible();
    const text = await page.getByRole('main').innerText();
    const word = words.find((each) => text.split('\n').some((line) => line.endsWith(MEANINGS[each])));
    await page.getByLabel('Your spelling').fill(word === missing ? 'Hunt' : word);
    await button(page, 'Check').click();
    await button(page, number < count ? 'Next word' : 'Finish').click();
  }
}

test('someone learns their own list over two days and two devices', async ({ person, ownServer }) => {
  const server = await ownServer();
  const phone = await person(PHONE);
  await phone.goto(at(server));
  await button(phone, 'Options for solo').click();
  await link(phone, 'Use your own words').click();
  await phone.getByLabel('Type or paste').fill(`Word,Clue\n${Object.entries(MEANINGS).join('\n')}`);
  await phone.getByLabel('Name of the list').fill('German');
  await button(phone, 'Save list').click();
  await expect(link(phone, 'Learn')).toBeVisible();
  await link(phone, 'Learn').click();
  for (const onward of ['Next word', 'Next word', 'On to spelling']) {
    await playWord(phone, { words });
    await button(phone, onward).click();
  }
  await expect(title(phone, 'Spell it: word 1 of 3')).toBeVisible();
  await phone.reload();
  await spell(phone, 3, 'Hund');
  await expect(title(phone, 'All done for today.')).toBeVisible();
  await expect(shown(phone, 'You spelled 2 of 3 words right.')).toBeVisible();
  await expectAccessible(phone);
  await button(phone, 'See my progress').click();
  const progress = phone.getByRole('region', { name: 'Learn' });
  await expect(progress).toContainText('0 due · 2 of 3 known');
  await expect(progress).toContainText('Hund dog Missed 1 time');
  await expectAccessible(phone);

  await link(phone, 'Your words').click();
  await expect(shown(phone, 'Ready-made lists')).toBeVisible();
  await button(phone, 'Play on another device').click();
  const privateLink = await phone.getByRole('textbox', { name: 'Your private link' }).inputValue();
  const earlier = 'SET played_at = played_at - 2 * 86400000';
  await runSql(server.db, `UPDATE results ${earlier}; UPDATE report_players ${earlier}`);
  await phone.goto(at(server));
  await expect(shown(phone, '3 due · 2 of 3 known')).toBeVisible();
  const laptop = await person();
  await laptop.goto(privateLink);
  await expect(shown(laptop, '3 due · 2 of 3 known')).toBeVisible();
  await link(laptop, 'Learn').click();
  expect(await playWord(laptop, { words })).toBe('Hund');
  await button(laptop, 'On to spelling').click();
  await spell(laptop, 3);
  await button(laptop, 'See my progress').click();
  await expect(shown(laptop, '0 due · 3 of 3 known')).toBeVisible();

  await link(laptop, 'Your words').click();
  await button(laptop, 'Delete my progress').click();
  await button(laptop.getByRole('dialog'), 'Delete my progress').click();
  await expect(shown(laptop, 'Learning now')).toBeHidden();
  expect(await runSql(server.db, 'SELECT * FROM results')).toEqual([]);
});

test(
  'a ready-made list is learned from the solo options, and left half way',
  EXTRA,
  async ({ person, server }) => {
    const phone = await person(PHONE);
    await phone.goto(at(server));
    await button(phone, 'Options for solo').click();
    await phone.getByLabel('Language to guess in').first().selectOption({ label: 'German' });
    await link(phone, 'Learn these words').click();
    await expect(title(phone, 'Word 1 of 10')).toBeVisible();
    await button(phone, 'Stop for now').click();
    await expect(shown(phone, /0 due · 0 of 6\d\d known/)).toBeVisible();
    await expect(shown(phone, '10 new words today.')).toBeVisible();
    await button(phone, 'Stop learning this list').click();
    await expect(shown(phone, 'A few minutes a day')).toBeVisible();
  },
);

test('a pupil practises the word that their homework lost', EXTRA, async ({ person, server }) => {
  const phone = await person(PHONE);
  const post = async (path, data, key = '') =>
    (
      await phone.request.post(at(server, `api/${path}`), {
        data,
        headers: { authorization: `Bearer ${key}` },
      })
    ).json();
  const { id, key, pupils } = await post('classes', { name: '7b', pupils: ['Ada'] });
  const list = await post('lists?language=de', 'Word,Clue\nHund,dog');
  const homework = await post('assignments', { list: list.id, class: { id, key } }, list.key);
  await guessAll(server, await post(`assignments/${homework.id}/rooms`, {}, pupils[0].code), 'JKQVXZ');
  await phone.goto(at(server, `me#${pupils[0].code}`));
  await expect(shown(phone, '1 due · 0 known')).toBeVisible();
  await link(phone, 'Learn').click();
  await playWord(phone, { words });
  await button(phone, 'On to spelling').click();
  await spell(phone, 1);
  await button(phone, 'See my progress').click();
  await expect(shown(phone, '0 due · 1 known')).toBeVisible();
});
