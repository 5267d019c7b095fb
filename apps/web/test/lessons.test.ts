import { expect, test } from 'vitest';
import { lessonsOf } from '../src/game/review/lessons.ts';
import { reviewText } from '../src/locales/review.ts';

const step = (letter, count, chance, best, possible, possibleAfter) => ({
  move: { kind: 'letter', letter, count },
  chance,
  best: { letter: 'E', chance: best },
  possible,
  possibleAfter,
});
const lessons = (steps, { basis = 'entries', ...round } = {}) =>
  lessonsOf({ steps, basis, round: { outcome: 'lost', ...round } });

test('a good letter that misses is bad luck, and earns no advice', () => {
  expect(lessons([step('A', 0, 0.65, 0.7, 100, 35)])).toEqual({
    findings: [
      'The one letter was the likeliest one, or close to it.',
      'The miss on A was bad luck: a good choice that hits 65% of the time.',
      'At the end 35 words still fitted.',
    ],
  });
});

test('the miss to learn from is the one that fell furthest short of the best letter', () => {
  const { findings, tip } = lessons([step('A', 1, 0.1, 0.7, 9, 1), step('B', 0, 0, 1, 1, 1)]);
  expect(findings.slice(1)).toEqual([
    'The miss to learn from is B, at move 2: its chance was 0%, while E had 100%.',
    'The letter A beat the odds: it hit with a chance of 10%.',
    'After move 1 only one answer fitted, and 1 miss came after that.',
  ]);
  expect(tip).toMatch(/whole word/);
});

test.each([{ dodging: true }, { basis: 'words' }, { basis: 'unknown' }])(
  'nothing is put down to luck with %o',
  (kind) => {
    expect(lessons([step('A', 0, 0.7, 0.7, 100, 30)], kind).findings).toHaveLength(1);
  },
);

test('without a dictionary no guess is marked', () => {
  expect(lessons([step('Q', 0, 0.01, 0.7, 1, 1)], { basis: 'letters' })).toEqual({ findings: [] });
});

test('only a certainty is shown as 0% or 100%', () => {
  expect([0, 0.004, 0.5, 0.996, 1].map(reviewText.percent)).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
});

test('no guess is marked once the only word left is one that the dictionary lacks', () => {
  const steps = [step('A', 1, 0.7, 0.7, 9, 1), step('B', 0, 0, 1, 1, 1)];
  expect(lessons(steps, { basis: 'unknown' })).toEqual({
    findings: ['The one letter was the likeliest one, or close to it.'],
  });
});

test('nobody is told that a category’s list had left one answer, as they could not see the list', () => {
  const steps = [step('A', 1, 0.7, 0.7, 9, 1), step('B', 1, 1, 1, 1, 1)];
  const { findings } = lessonsOf({
    steps,
    basis: 'entries',
    category: 'Countries',
    round: { outcome: 'won' },
  });
  expect(findings).toEqual(['Every letter was the likeliest one, or close to it.']);
});
