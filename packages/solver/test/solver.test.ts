import { DEFAULT_SETTINGS, newDeck, seededRandom } from '@hangman/engine';
import { expect, test } from 'vitest';
import { difficultyOf, Solver } from '../src/index.ts';
import { lexiconOf, open } from './support.ts';

const WORDS = Array.from({ length: 2_000 }, (_, index) =>
  [...(26 ** 4 + index * 211).toString(26)]
    .map((digit) => String.fromCharCode(97 + parseInt(digit, 26)))
    .join(''),
);
const ENGLISH = { language: 'en', accents: 'fold' };

/** Every list has the same words. `fetched` names each that was asked for. */
function openSolver(mostBytes = 2 ** 30) {
  const fetched = [];
  async function fetchList({ id, version }) {
    fetched.push(id + version);
    return WORDS.map((phrase) => ({ phrase }));
  }
  return { solver: new Solver({ fetchList, random: seededRandom('solver'), mostBytes }), fetched };
}

const list = ([id, version]) => ({ id, version });
const dealing = (settings = {}) => ({
  settings: { ...DEFAULT_SETTINGS, ...settings },
  language: 'en',
  deck: newDeck('seed'),
});
const dodging = { round: open(WORDS[0]), attempt: { kind: 'letter', letter: 'E' }, cunning: 'greedy' };

function stepsOf(work) {
  let steps = 1;
  try {
    while (!work.next().done) steps++;
  } catch (error) {
    return { steps, code: error.code };
  }
  return { steps };
}

test.each([
  [{ difficulty: 'any' }, undefined],
  [{ length: 9 }, 'no_such_length'],
])('a deal with %j is worked out in steps, and only once', async (settings, code) => {
  const { solver } = openSolver();
  const begin = () => solver.begin('deal', { list: list('a1') }, dealing(settings));
  expect(stepsOf(await begin()).steps).toBeGreaterThan(5);
  expect(stepsOf(await begin())).toEqual({ steps: 1, code });
});

test('jobs that take turns share their preparation, and answer as they would alone', async () => {
  const { solver } = openSolver();
  const phrases = [WORDS[7], 'hello world'];
  const works = [];
  for (const phrase of phrases)
    works.push(await solver.begin('rate', { dictionary: list('d1') }, { ...ENGLISH, phrase }));
  const answers = [];
  while (!answers[0] || !answers[1]) for (const at of [0, 1]) answers[at] ??= works[at].next().value;
  expect(answers.map(({ expectedMisses }) => expectedMisses)).toEqual(
    phrases.map((each) => difficultyOf(lexiconOf(WORDS), each)),
  );
});

test('a deal from a new version drops the old, which a running round can fetch again without dropping the new', async () => {
  const { solver, fetched } = openSolver();
  for (const version of ['a1', 'b1', 'a2']) await solver.ask('deal', { list: list(version) }, dealing());
  for (const version of ['b1', 'a1', 'a2', 'a1']) await solver.ask('dodge', { list: list(version) }, dodging);
  expect(fetched).toEqual(['a1', 'b1', 'a2', 'a1']);
});

test('lexicons count towards the bound, and the list in use stays even if it is past it', async () => {
  const { solver, fetched } = openSolver(500_000);
  for (const version of ['a1', 'b1', 'a1']) await solver.ask('deal', { list: list(version) }, dealing());
  expect(fetched).toEqual(['a1', 'b1']);
  const guessing = { ...ENGLISH, level: 'easy', puzzle: { board: '_____', wrong: [], missesLeft: 6 } };
  for (const version of ['b1', 'b1', 'a1'])
    await solver.ask('guess', { dictionary: list(version) }, guessing);
  expect(fetched).toEqual(['a1', 'b1', 'a1']);
});
