import { expect, test } from 'vitest';
import { differenceOf } from '../src/game/drill/difference.ts';

const drawn = (runs) => runs.map(({ text, marked }) => (marked ? `[${text}]` : text)).join('');

test.each([
  ['en', 'rabit', ['rabbit'], 'rabit', 'rab[b]it', true],
  ['es', 'La cancion.', ['la canción'], 'La canci[o]n.', 'la canci[ó]n', true],
  ['en', 'dont', ['don’t'], 'dont', 'don[’]t', true],
  ['fr', "l'au", ['l’eau'], "l'au", 'l’[e]au', true],
  ['en', 'alot', ['a lot'], 'alot', 'a[ ]lot', true],
  ['en', 'cowch', ['sofa', 'couch'], 'co[w]ch', 'co[u]ch', true],
  ['tr', 'ILIk', ['ilik'], '[I]L[I]k', '[i]l[i]k', false],
  ['en', '', ['elephant', 'ox'], '', '[elephant]', false],
])('in %s, “%s” is set against %j', (language, typed, answers, ...expected) => {
  const difference = differenceOf(typed, answers, language);
  expect([drawn(difference.typed), drawn(difference.right), difference.near]).toEqual(expected);
});
