import { alphabetOf, lettersOf, play, standingOf, startRound, unwrap } from '@hangman/engine';
import { createLexicon, review } from '@hangman/solver';
import { openLibrary } from '@hangman/words';
import { expect, test } from 'vitest';
import { host, request, startServer } from './client.ts';

const ENGLISH = alphabetOf('en');
const BY_FREQUENCY = 'EATOINSRHLDCUMFPGWYBVKXJQZ';

const library = await openLibrary({ warn() {} });
const categories = library
  .catalogue()
  .filter(({ group }) => group === 'category')
  .map(({ id }) => library.list(id));

const lexiconOf = ({ entries }) =>
  createLexicon(
    entries.map(({ phrase }) => phrase),
    ENGLISH,
  );

function playedByFrequency(phrase) {
  let round = unwrap(startRound(phrase, { language: 'en', accents: 'fold', misses: 6 }));
  for (const letter of BY_FREQUENCY) {
    if (standingOf(round).status === 'guessing') round = unwrap(play(round, { kind: 'letter', letter }));
  }
  return round;
}

/** With one word possible, a letter is certain to hit or to miss, and the best one is in that word. */
function contradictsItself(lexicon, phrase) {
  return review(lexicon, playedByFrequency(phrase)).some(
    ({ possible, move, chance, best }) =>
      possible === 1 &&
      (chance !== Math.sign(move.count) ||
        best.chance !== 1 ||
        !lettersOf(phrase, ENGLISH).includes(best.letter)),
  );
}

const dictionary = lexiconOf(library.dictionary('en'));

test.each([
  ['its category', lexiconOf],
  ['the dictionary', () => dictionary],
])('no bundled category’s entry has a review that contradicts itself, against %s', (_, lexiconFor) => {
  const reviewed = categories.flatMap((list) => {
    const lexicon = lexiconFor(list);
    return list.entries.map(({ phrase }) => ({ phrase, wrong: contradictsItself(lexicon, phrase) }));
  });
  expect(reviewed.length).toBeGreaterThan(900);
  const wrong = reviewed.filter((each) => each.wrong).map(({ phrase }) => phrase);
  expect(wrong, `${wrong.length} of ${reviewed.length}`).toEqual([]);
});

async function reviewOfFirst(list, phrase) {
  const server = await startServer();
  const solo = await host(server, 'suspect', { judge: 'file', list, order: 'sequential' });
  await solo.guess('Z');
  await solo.act('solve', { phrase });
  return (await request(server, `api/rooms/${solo.code}/rounds/1/review`)).body;
}

test('a category’s round is reviewed against that category, and names no entry that is still to come', async () => {
  const countries = library.list('countries').entries.map(({ phrase }) => phrase);
  const alike = countries.filter((phrase) => /^\p{L}{9}$/u.test(phrase));
  const { basis, category, steps } = await reviewOfFirst('countries', 'Argentina');
  expect({ basis, category }).toEqual({ basis: 'entries', category: 'Countries' });
  expect(steps[0].possible).toBe(alike.length);
  expect(steps.map(({ examples }) => examples)).toEqual([[], ['Argentina']]);
});

test('a round from any other list is reviewed against the dictionary', async () => {
  const { category, steps } = await reviewOfFirst(
    'english-easy',
    library.list('english-easy').entries[0].phrase,
  );
  expect(category).toBeUndefined();
  expect(steps[0].examples).toHaveLength(6);
});
