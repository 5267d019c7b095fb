import { Refusal } from '@hangman/engine';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FairQueue, UNFINISHED } from '../src/platform/fair-queue.ts';

/** Each step takes 10 ms of a clock of the test's own, and adds its job's name to `steps`. */
function openQueue(rules = {}) {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => vi.useRealTimers());
  const queue = new FairQueue({
    longest: 100,
    full: () => new Refusal('busy', ''),
    interleaves: true,
    ...rules,
  });
  const steps = [];
  const add = (name, caller, urgency, count = 1) => {
    let left = count;
    return queue.run(caller, urgency, async () => {
      await undefined;
      vi.advanceTimersByTime(10);
      steps.push(name);
      return --left > 0 ? UNFINISHED : name;
    });
  };
  return { queue, add, order: () => queue.drain().then(() => steps.join('')) };
}

test('a move goes before the ratings and the preparation that came earlier', async () => {
  const { add, order } = openQueue();
  add('r', 'school', 'background', 2);
  add('p', 'school', 'preparation', 2);
  add('m', 'school', 'move');
  expect(await order()).toBe('rmppr');
});

test('a move with much to prepare makes way for a quick one', async () => {
  const { add, order } = openQueue();
  add('s', 'school', 'move', 4);
  add('q', 'school', 'move');
  expect((await order()).indexOf('q')).toBeLessThanOrEqual(2);
});

test('callers take turns, however many jobs one has', async () => {
  const { add, order } = openQueue();
  for (const caller of 'aaaaaabb') add(caller, caller, 'move');
  expect(await order()).toBe('ababaaaa');
});

test('a flood of moves does not starve a review', async () => {
  const { add, order } = openQueue();
  for (let moves = 0; moves < 50; moves++) add('m', 'a', 'move');
  add('r', 'b', 'background', 2);
  expect((await order()).lastIndexOf('r')).toBeLessThan(15);
});

test('where jobs do not interleave, a caller finishes one before beginning the next', async () => {
  const { add, order } = openQueue({ interleaves: false });
  add('x', 'a', 'move', 3);
  add('y', 'a', 'move', 2);
  add('z', 'b', 'move');
  expect(await order()).toBe('xzxxyy');
});

test('a caller who fills their line is refused, and nobody else is', async () => {
  const { add } = openQueue({ longest: 1 });
  const answers = await Promise.allSettled([
    add('x', 'a', 'move'),
    add('y', 'a', 'move'),
    add('z', 'b', 'move'),
  ]);
  expect(answers).toMatchObject([{ value: 'x' }, { reason: { code: 'busy' } }, { value: 'z' }]);
});
