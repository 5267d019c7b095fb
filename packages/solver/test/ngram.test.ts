import { seededRandom } from '@hangman/engine';
import { expect, test } from 'vitest';
import { sample, sum } from '../src/collections.ts';
import { rowOf, trainNgram } from '../src/ngram.ts';
import { finish } from '../src/work.ts';
import { en } from './support.ts';

test('a row of the spelling model adds up to one, and is the same whichever rows were at hand', () => {
  const random = seededRandom('words');
  const words = Array.from({ length: 3_000 }, () => sample([...en.keys], 7, random).join(''));
  const ngram = finish(trainNgram(words, en));
  const states = [...ngram.shorter.keys()];
  expect(states.length).toBeGreaterThan(ngram.rowStates.length);
  function read(state) {
    const row = rowOf(ngram, state);
    return [ngram.chances, ngram.next].map((cells) => [...cells.subarray(row, row + en.keys.length + 1)]);
  }
  const rows = states.map(read);
  expect(rows.filter(([chances]) => Math.abs(sum(chances) - 1) > 1e-5)).toEqual([]);
  expect(states.toReversed().filter((state) => read(state).join() !== rows[state].join())).toEqual([]);
});
