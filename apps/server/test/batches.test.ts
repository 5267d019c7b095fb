import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { batches, gapWhenBusy } from '../src/platform/batches.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** The sizes of the commits, when these numbers of writes arrive a millisecond apart. */
function commitsOf(arrivals) {
  const sizes = [];
  const writes = batches((batch) => sizes.push(batch.length), gapWhenBusy);
  for (const count of arrivals) {
    for (let index = 0; index < count; index++) writes.add(index);
    vi.advanceTimersByTime(0);
    vi.advanceTimersByTime(1);
  }
  return sizes;
}

test('one player never waits for company, however quickly they move', () => {
  expect(commitsOf([1, 1, 1, 1])).toEqual([1, 1, 1, 1]);
});

test('a busy server makes fewer commits, and commits at once when it is quiet again', () => {
  expect(commitsOf([...Array(16).fill(3), ...Array(9).fill(0), 1, 1])).toEqual([3, 21, 24, 1, 1]);
});
