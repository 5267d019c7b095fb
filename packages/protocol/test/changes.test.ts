import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyChange, changeFinder } from '../src/index.ts';

const sent = (value) => JSON.parse(JSON.stringify(value));

// Few keys and few values, so that two documents have much in common.
const { fields } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 4 }, fc.constantFrom(0, 1, '', 'E', null, false), tie('list'), tie('fields')),
  list: fc.array(tie('value'), { maxLength: 4 }),
  fields: fc.dictionary(
    fc.constantFrom('round', 'version', 'name', 'length', '0'),
    fc.option(tie('value'), { nil: undefined }),
    { noNullPrototype: true },
  ),
}));

test('a change turns any document into any other, and leaves the first as it was', () => {
  fc.assert(
    fc.property(fields, fields, (before, after) => {
      const held = sent(before);
      const change = changeFinder()(before, after);
      expect(change ? applyChange(held, sent(change)) : held).toStrictEqual(sent(after));
      expect(held).toStrictEqual(sent(before));
      expect(changeFinder()(before, sent(before))).toBeUndefined();
    }),
    { numRuns: 2_000 },
  );
});

test('one finder gives each pair its own change, whatever they share', () => {
  const between = changeFinder();
  const players = [{ points: 0 }];
  for (const points of [1, 2]) {
    const change = between({ players }, { players: [{ points }] });
    expect(applyChange({ players }, change)).toEqual({ players: [{ points }] });
  }
});

test('a change is written as the protocol page says, and what it leaves alone stays the same object', () => {
  const before = {
    version: 7,
    players: [{ points: 0 }, { points: 0 }],
    round: { board: '_A_', hits: ['A'], wrong: [], awaited: [2, 3], clue: 'Pet' },
  };
  const after = {
    version: 8,
    players: [{ points: 0 }, { points: 1 }],
    round: { board: 'CA_', hits: ['A', 'C'], wrong: [], awaited: [3] },
  };
  const change = [0, 8, 1, [1, [9, 1]], 2, [3, 'CA_', 4, [1, 'C'], 15, [[3]], 'clue', []]];
  expect(changeFinder()(before, after)).toEqual(change);
  const rebuilt = applyChange(before, change);
  expect(rebuilt).toStrictEqual(after);
  expect(rebuilt.players[0]).toBe(before.players[0]);
  expect(rebuilt.round.wrong).toBe(before.round.wrong);
});
