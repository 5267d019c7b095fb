import { expect, test } from 'vitest';
import { merged, tallyOf } from '../src/lib/tallies.ts';

const record = (won, lost, more = {}) => ({
  ...{ wins: won.length, losses: lost.length, counted: [...won, ...lost], won },
  ...{ streak: 0, best: 0, at: 0, underWay: '', elsewhere: [], brought: { wins: 0, losses: 0 }, ...more },
});

test.each([
  ['a', 'b'],
  ['b', 'a'],
])('records add up with a round that both counted once, however often %s and %s meet', (one, two) => {
  let phone = record(['X 1', 'X 2'], ['X 3'], { streak: 0, best: 2, at: 5, underWay: 'Y 1' });
  let laptop = record(['X 2', 'Y 1'], ['X 3', 'Y 2'], { streak: 1, best: 1, at: 9 });
  for (let meeting = 0; meeting < 3; meeting++) {
    phone = merged(one, phone, [tallyOf(one, phone), tallyOf(two, laptop)]);
    laptop = merged(two, laptop, [tallyOf(one, phone)]);
    for (const each of [phone, laptop])
      expect(each).toMatchObject({ wins: 3, losses: 2, best: 2, streak: 1, underWay: '' });
  }
});

test('what another device brought stays when its link is lost', () => {
  const both = merged('a', record(['X 1'], []), [tallyOf('b', record(['Y 1'], ['Y 2']))]);
  expect(merged('a', both, [])).toMatchObject({ wins: 2, losses: 1 });
});
