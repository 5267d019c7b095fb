import { expect, test } from 'vitest';
import { guess, start } from '../../../packages/engine/test/rounds.ts';
import { drawFigure } from '../src/play/figure.ts';
import { describeMiss, describeMove, describeOutcome, describeScore } from '../src/play/messages.ts';

const LIMITS = Array.from({ length: 25 }, (_, index) => index + 1);
const COMPLETE = [' +--+', ' | \\0/', ' |  |', ' | / \\', ' |', '++++++++'];
const inked = (picture) =>
  picture.flatMap((line, row) => [...line].flatMap((ink, at) => (ink === ' ' ? [] : `${row} ${at} ${ink}`)));

test('two misses of six draw the head and the left arm', () => {
  expect(drawFigure(2, 6)).toEqual([' +--+', ' | \\0', ' |', ' |', ' |', '++++++++']);
});

test('the sixth miss of six completes the figure', () => {
  expect(drawFigure(6, 6)).toEqual(COMPLETE);
});

test('six misses add the six parts in order', () => {
  expect([1, 2, 3, 4, 5, 6].map((miss) => describeMiss(miss, 6))).toEqual([
    'Added Head!',
    'Added Left Arm!',
    'Added Right Arm!',
    'Added Torso!',
    'Added Left Leg!',
    'Added Right Leg!',
  ]);
});

test.each(LIMITS)('at a limit of %i each miss adds ink, and only the last completes the picture', (limit) => {
  for (let miss = 1; miss <= limit; miss++) {
    const [before, after] = [miss - 1, miss].map((misses) => inked(drawFigure(misses, limit)));
    expect(after).toEqual(expect.arrayContaining(before));
    expect(after.length).toBeGreaterThan(before.length);
    expect(describeMiss(miss, limit)).toMatch(/^Added \w[\w, ]+!$/);
  }
  expect(inked(drawFigure(limit, limit))).toEqual(expect.arrayContaining(inked(COMPLETE)));
});

test('a miss that draws several parts names them all', () => {
  expect(describeMiss(1, 2)).toBe('Added Head, Left Arm and Right Arm!');
  expect(describeMiss(2, 25)).toBe('Added more Ground!');
});

test('a guess is told as a miss, one hit or several', () => {
  expect(guess(start('Hangman'), 'EtAh').moves.map(describeMove)).toEqual([
    'Your guess of E is incorrect.',
    'Your guess of T is incorrect.',
    'There are 2 of the letter A',
    'There is 1 of the letter H',
  ]);
});

test('either outcome shows the phrase', () => {
  expect(describeOutcome('won', 'Hangman')).toBe('You win! The phrase was Hangman');
  expect(describeOutcome('lost', 'Hangman')).toBe('You lose. The phrase was Hangman');
});

test('the score counts in the singular and the plural', () => {
  expect(describeScore({ wins: 2, losses: 1 })).toBe('2 wins and 1 loss');
  expect(describeScore({ wins: 1, losses: 0 })).toBe('1 win and 0 losses');
});
