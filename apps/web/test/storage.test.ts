import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ITEMS } from '../src/lib/storage/items.ts';
import { UPGRADES } from '../src/lib/storage/upgrades.ts';

function upgraded(stored) {
  const all = { ...stored };
  for (const upgrade of UPGRADES)
    Object.assign(
      all,
      upgrade((name, usual) => withUsual(all[name], usual)),
    );
  return all;
}

const withUsual = (value, usual) => (Array.isArray(usual) ? (value ?? usual) : { ...usual, ...value });

function fixture(format) {
  const file = new URL(`../e2e/fixtures/format-${format}-storage.json`, import.meta.url);
  const items = Object.entries(JSON.parse(readFileSync(file, 'utf8')).localStorage);
  return Object.fromEntries(items.map(([key, value]) => [key.replace('hangman/', ''), value]));
}

test('the games that format 2 stored get their traits', () => {
  const seats = ['solo', 'oneScreen', 'duel'].map((mode) => ({ game: { mode } }));
  expect(upgraded({ seats }).seats.map(({ game }) => game)).toEqual([
    { mode: 'solo', solo: true },
    { mode: 'oneScreen', sharedScreen: true },
    { mode: 'duel' },
  ]);
});

test.each([1, 2])('all that format %i stored has a place, and is upgraded once', (format) => {
  const after = upgraded(fixture(format));
  const filled = Object.keys(after).filter(
    (name) => name !== 'language' && Object.keys(after[name]).length > 0,
  );
  expect(Object.keys(ITEMS)).toEqual(expect.arrayContaining(filled));
  expect(upgraded(after)).toEqual(after);
});

test('format 1’s lists join the keyring, and its groups keep their turns', () => {
  const before = fixture(1);
  const after = upgraded(before);
  expect(after.keyring.items.map(({ data }) => data)).toEqual(before.lists);
  expect(after['setup-group']).toEqual({ ...before['setup-room'], race: false });
  expect(after['setup-class']).toMatchObject({ voting: true, race: false });
});

test('the seats that a format 2 browser shared with its link are still known to be shared', () => {
  const { carrying } = upgraded({ carrying: { secret: 's', device: 'd', shared: ['CD25FG t'] } });
  const seat = { 'CD25FG t': JSON.stringify({ id: 'CD25FG t', code: 'CD25FG', token: 't' }) };
  expect(carrying).toEqual({ secret: 's', device: 'd', agreed: { seat } });
});

test('no other file of the page reaches into the browser’s storage', () => {
  const source = new URL('../src/', import.meta.url);
  const reaching = readdirSync(source, { recursive: true }).filter(
    (file) =>
      /\.tsx?$/.test(file) && /\b(local|session)Storage\b/.test(readFileSync(new URL(file, source), 'utf8')),
  );
  expect(reaching.filter((file) => !/^lib.storage\b/.test(file))).toEqual([]);
});
