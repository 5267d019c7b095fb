import { expect, test } from 'vitest';
import { countEmoji, runsOf } from '../src/lib/emoji.ts';

const emojiIn = (text) => runsOf(text).flatMap((run) => (run.emoji ? run.text : []));

test.each(['🐕', '☀️', '☀', '👩🏽‍🚀', '🇺🇦', '7️⃣', '🏴󠁧󠁢󠁷󠁬󠁳󠁿'])('%s is one whole picture', (emoji) => {
  expect(runsOf(emoji)).toEqual([{ at: 0, text: emoji, emoji: true }]);
  expect(countEmoji(emoji)).toBe(1);
});

test('emoji side by side are one run, and nothing of the text is lost', () => {
  const text = '🦁 👑 is a film that I ❤️ a lot';
  expect(emojiIn(text)).toEqual(['🦁 👑', '❤️']);
  expect(runsOf(text).reduce((whole, run) => whole + run.text, '')).toBe(text);
});

test('digits and typed signs are no pictures', () => {
  expect(emojiIn('Lego® set #7, © 1999 * hot ↔ cold™')).toEqual([]);
});
