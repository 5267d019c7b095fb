import { checkAttempt, dodge, play, playThought, seededRandom, standingOf, unwrap } from '@hangman/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleverAnswer } from '../src/index.ts';
import { answered, crowdedWords, en, finish, fitting, letter, lexiconOf, open, played } from './support.ts';

const solve = (phrase) => ({ kind: 'solve', phrase });

function commonest(words, standing) {
  const left = fitting(words, standing);
  const hits = (key) => left.filter((word) => word.includes(key)).length;
  const untried = [...en.keys].filter((key) => !standing.hits.includes(key));
  return letter(untried.sort((a, b) => hits(b) - hits(a))[0]);
}

function forced(words, cunning) {
  const lexicon = lexiconOf(words);
  let round = open(words[0], 25);
  while (standingOf(round).status === 'guessing') {
    round = answered(lexicon, round, commonest(words, standingOf(round)), { cunning });
  }
  return standingOf(round).misses;
}

test('an honest judge with the final word would have given every answer', () => {
  const attempts = fc.array(
    fc.oneof(fc.constantFrom(...'ABCDEZ').map(letter), fc.constant({ kind: 'hint' }), fc.nat()),
    { maxLength: 14, size: 'max' },
  );
  const options = fc.record({
    cunning: fc.constantFrom('lookahead', 'greedy'),
    work: fc.constantFrom(undefined, 0, 40),
    random: fc.string().map(seededRandom),
  });
  fc.assert(
    fc.property(crowdedWords('abCdeé-', 4, 60), attempts, options, (written, tries, chosen) => {
      const words = written.map((word) => `${word}a`);
      const lexicon = lexiconOf(words);
      let round = open(words[0]);
      for (const each of tries) {
        const attempt = checkAttempt(
          round,
          typeof each === 'number' ? solve(words[each % words.length]) : each,
        );
        if (!attempt.ok) continue;
        const { phrase, hintLetter } = cleverAnswer(lexicon, round, attempt.value, chosen);
        expect(words).toContain(phrase);
        expect(dodge(round, phrase).phrase).toBe(phrase);
        round = unwrap(play(dodge(round, phrase), attempt.value, hintLetter));
        if (each.kind === 'hint') expect(round.moves.at(-1).letter).toBe(hintLetter);
      }
      const honest = round.moves.reduce(
        (before, move) => unwrap(play(before, move.kind === 'hint' ? { kind: 'hint' } : move, move.letter)),
        open(round.phrase),
      );
      expect(honest.moves).toEqual(round.moves);
    }),
    { numRuns: 300 },
  );
});

test('looking ahead forces as many misses as the worst word would, which greed does not', () => {
  let greedFellShort = 0;
  fc.assert(
    fc.property(crowdedWords('ABCDEFGH', 3, 30), (words) => {
      const misses = words.map((word) => finish(open(word, 25), (seen) => commonest(words, seen)).misses);
      expect(forced(words, 'lookahead')).toBe(Math.max(...misses));
      if (forced(words, 'greedy') < Math.max(...misses)) greedFellShort++;
    }),
    { numRuns: 60 },
  );
  expect(greedFellShort).toBeGreaterThan(0);
});

test('the greedy judge keeps the largest family, and prefers a miss among equals', () => {
  const board = (words) =>
    standingOf(answered(lexiconOf(words), open('cat'), letter('A'), { cunning: 'greedy' })).board;
  expect(board('cat bat hat dog dig')).toBe('_A_');
  expect(board('cat bat dog dig')).toBe('___');
});

test('the last miss is taken whenever a word allows it', () => {
  const round = answered(lexiconOf('cat bat hat mat rat dog'), open('cat', 1), letter('A'));
  expect([standingOf(round).status, round.phrase]).toEqual(['lost', 'dog']);
});

test('a whole-word guess is dodged until no other word fits', () => {
  const lexicon = lexiconOf('rose rosé nose');
  const once = answered(lexicon, open('rose'), solve('ROSE'));
  expect([once.phrase, standingOf(once).misses]).toEqual(['nose', 1]);
  expect(standingOf(answered(lexicon, once, solve('nose'))).status).toBe('won');
});

test('a hint opens the letter that helps least', () => {
  const round = answered(lexiconOf('bat cat hat mat rot'), played(open('rot'), 'T'), { kind: 'hint' });
  expect(standingOf(round).board).toBe('_AT');
});

test('lost rounds end on different words', () => {
  const lexicon = lexiconOf('bat cat hat mat rat');
  const random = seededRandom('ends');
  const ends = Array.from(
    { length: 40 },
    () => answered(lexicon, open('bat', 1), letter('Z'), { random }).phrase,
  );
  expect(new Set(ends).size).toBe(5);
});

test('phrases dodge within their shape', () => {
  const lexicon = lexiconOf(['red fox', 'big cat', 'wildcat', 'tom-cat']);
  expect(answered(lexicon, open('red fox'), letter('X')).phrase).toBe('big cat');
});

test('when nothing in the list fits, the judge stands by its phrase', () => {
  for (const attempt of [letter('E'), solve('horse'), { kind: 'hint' }]) {
    expect(answered(lexiconOf('cat dog'), open('zebra'), attempt).phrase).toBe('zebra');
  }
});

test('an honest mystery judge also opens the letter that helps least, not its first blank', () => {
  const lexicon = lexiconOf('bake cake lake rake moon soon');
  const round = open('moon');
  const hint = { kind: 'hint' };
  const thought = cleverAnswer(lexicon, round, hint, { cunning: 'greedy', random: () => 0 });
  const boardWhen = (dodges) => standingOf(unwrap(playThought(round, hint, thought, dodges))).board;
  expect(boardWhen(true)).toBe('_A__');
  expect(boardWhen(false)).toBe('___N');
});
