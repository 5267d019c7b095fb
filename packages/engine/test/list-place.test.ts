import { expect, test } from 'vitest';
import { sequenceOf } from '../src/index.ts';
import { openTable } from './table.ts';

const IN_ORDER = { judge: 'file', order: 'sequential' };
const PHRASES = ['cat', 'dog', 'owl'];

const placeIn = (table, seat = 1) => table.view(seat).you.listPlace;

test('the place moves on at an entry’s first guess, so an entry that was only dealt comes again', async () => {
  const table = await openTable('suspect', IN_ORDER);
  expect(placeIn(table)).toEqual({ sequence: sequenceOf(table.room.settings), next: 0 });
  await table.act(1, 'guess', { letter: 'C' });
  expect(placeIn(table).next).toBe(1);
  await table.act(1, 'solve', { phrase: 'cat' });
  expect(placeIn(table).next).toBe(1);
  await table.act(1, 'next');
  expect(placeIn(table).next).toBe(1);
});

test.each([
  [1, 'dog'],
  [3, 'cat'],
  [8, 'owl'],
])('a room that begins from %i deals %s', async (from, phrase) => {
  const table = await openTable('suspect', IN_ORDER, PHRASES, { from });
  expect(table.room.round.play.phrase).toBe(phrase);
});

test('a starting place does not carry over to another list that is chosen before the first deal', async () => {
  const table = await openTable('judge', { order: 'sequential' }, PHRASES, { from: 2 });
  await table.act(1, 'settings', { settings: { list: 'other' } });
  await table.act(1, 'draw');
  expect(table.view(1).round.phrase).toBe('cat');
});

test('the place stays that of the list which was dealt from, until the next one is', async () => {
  const table = await openTable('suspect', IN_ORDER);
  await table.act(1, 'solve', { phrase: 'cat' });
  const before = placeIn(table);
  await table.act(1, 'settings', { settings: { list: 'other' } });
  expect(placeIn(table)).toEqual(before);
  await table.act(1, 'next');
  expect(placeIn(table).sequence).not.toBe(before.sequence);
});

test('only the host is told the place, and only for a list in order', async () => {
  const table = await openTable('suspect', { ...IN_ORDER, suspects: 2 });
  await table.join();
  expect(placeIn(table, 2)).toBeUndefined();
  expect(placeIn(await openTable('suspect', { judge: 'file' }))).toBeUndefined();
});
