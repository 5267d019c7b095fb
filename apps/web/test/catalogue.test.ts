import { GAME_REFUSALS } from '@hangman/engine';
import { REFUSALS } from '@hangman/protocol';
import { openLibrary } from '@hangman/words';
import { READER_SENTENCES } from '@hangman/words/text';
import { expect, test } from 'vitest';
import { listNameOf, renamed } from '../src/lib/names.ts';
import { reasonFor } from '../src/lib/refusal.ts';
import { text } from '../src/locales/index.ts';

test('a refusal is worded by the catalogue, whatever the server said', () => {
  expect(reasonFor({ code: 'locked', message: 'Fermé.' })).toBe(text.refusals.locked);
  const sentence = { key: 'too_long', args: ['name', 24] };
  expect(reasonFor({ code: 'too_long', message: 'Trop long.', sentence })).toBe(
    'A name can have at most 24 characters.',
  );
});

test.each(['too_long', 'constructor', '__proto__'])('the code %s alone keeps its own sentence', (code) => {
  expect(reasonFor({ code, message: 'At most 24 characters.' })).toBe('At most 24 characters.');
});

test('the computer is named by the catalogue in its moves too, and keeps its number', () => {
  const players = [{ name: 'Computer' }, { name: 'Ordinateur 2', computer: {} }];
  const seen = (by) => renamed({ players, settings: {}, round: { last: { by } } });
  expect(seen('Ordinateur 2')).toMatchObject({
    players: [{ name: 'Computer' }, { name: 'Computer 2' }],
    round: { last: { by: 'Computer 2' } },
  });
  expect(seen('Ada').round.last.by).toBe('Ada');
});

test('and in the results of a round and of a match, after it has lost its seat', () => {
  const played = [{ name: 'Ordinateur', computer: true }, { name: 'Ada' }];
  const winners = ['Ordinateur', 'Ada'];
  const view = {
    players: [],
    settings: {},
    round: { results: played, winners },
    standings: played,
    match: { winners },
  };
  const { round, match } = renamed(view);
  for (const names of [round.results.map(({ name }) => name), round.winners, match.winners])
    expect(names).toEqual(['Computer', 'Ada']);
});

test('the server and the list reader give no key two meanings', () => {
  const shared = Object.keys(REFUSALS).filter((key) => key in READER_SENTENCES);
  expect(shared).toEqual(Object.keys(GAME_REFUSALS));
});

test('the catalogue names every bundled list by its id, and no other list', async () => {
  const bundled = (await openLibrary({ warn() {} }))
    .catalogue()
    .flatMap((list) => [list, ...(list.categories ?? [])]);
  expect(bundled.filter(({ id }) => listNameOf({ id, name: '' }) === '')).toEqual([]);
  expect(listNameOf({ id: 'animals', name: 'Tiere' })).toBe('Animals');
  expect(listNameOf({ id: 'animals-2', name: 'Tiere' })).toBe('Tiere');
});
