import { afterEach, expect, test, vi } from 'vitest';
import { dateOf, minutesToMidnight, streakUpTo } from '../src/lib/calendar.ts';

afterEach(() => vi.unstubAllEnvs());

test('the date is the device’s own', () => {
  vi.stubEnv('TZ', 'Pacific/Auckland');
  expect(dateOf(new Date('2026-03-08T20:00:00Z'))).toBe('2026-03-09');
});

test('the day on which the clocks go forward is 23 hours long', () => {
  vi.stubEnv('TZ', 'Europe/London');
  expect(minutesToMidnight(new Date('2026-03-29T00:00:00Z'))).toBe(23 * 60);
});

test('a streak runs across the new year and ends at a gap', () => {
  const solved = ['2027-01-01', '2026-12-31', '2026-12-30', '2026-12-28'];
  expect(streakUpTo('2027-01-01', solved)).toBe(3);
  expect(streakUpTo('2027-01-02', solved)).toBe(0);
});
