import { expect, test } from 'vitest';
import { withMessage } from '../src/messages.ts';

const said = (id, player) => ({ id, player, name: `P${player}`, text: id });

test('messages that come again are dropped, but say what another screen has read', () => {
  const hear = (known, heard) => heard.reduce((all, message) => withMessage(all, message, 1), known);
  const marks = (messages) => messages.map(({ id, unread }) => [id, unread]);
  const first = hear([], [said('a', 2), said('b', 1), said('c', 2)]);
  expect(marks(first)).toEqual([
    ['a', true],
    ['b', false],
    ['c', true],
  ]);
  const again = hear(first, [{ ...said('a', 2), read: true }, said('b', 1), said('c', 2), said('d', 2)]);
  expect(marks(again)).toEqual([
    ['a', false],
    ['b', false],
    ['c', true],
    ['d', true],
  ]);
});
