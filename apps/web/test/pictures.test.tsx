import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Figure } from '../src/ui/board/Figure.tsx';
import { partsOf } from '../src/ui/board/gallows-parts.ts';

const LIMITS = Array.from({ length: 25 }, (_, index) => index + 1);

/** The lines drawn at each number of misses, from none to the limit. */
function drawings(picture, limit) {
  return Array.from({ length: limit + 1 }, (_, misses) =>
    renderToStaticMarkup(<Figure picture={picture} misses={misses} limit={limit} />),
  );
}

const countOf = (pattern) => (markup) => markup.match(pattern)?.length ?? 0;

test.each(LIMITS)('with %i misses, each adds to the gallows and the last completes it', (limit) => {
  const strokes = drawings('gallows', limit).map(countOf(/class="_stroke_/g));
  for (let miss = 1; miss <= limit; miss++) expect(strokes[miss]).toBeGreaterThan(strokes[miss - 1]);
  expect(strokes.at(-1)).toBe(countOf(/class="_stroke_/g)(drawings('gallows', 6)[6]));
});

test.each(LIMITS)('with %i misses, each pops a balloon, or gives the sun a ray', (limit) => {
  const misses = [0, ...LIMITS.slice(0, limit)];
  expect(drawings('balloons', limit).map(countOf(/_string_/g))).toEqual(misses.toReversed());
  expect(drawings('snowman', limit).map(countOf(/_ray_/g))).toEqual(misses);
});

test('six misses draw the parts of the rules, in their order', () => {
  expect(LIMITS.slice(0, 6).flatMap((miss) => partsOf(miss, 6))).toEqual([
    'head',
    'leftArm',
    'rightArm',
    'torso',
    'leftLeg',
    'rightLeg',
  ]);
});
