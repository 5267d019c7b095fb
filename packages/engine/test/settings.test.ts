import { expect, test } from 'vitest';
import { brokenRule, DEFAULT_SETTINGS, fitted, isAmong, SETTING_VALUES, valuesOf } from '../src/index.ts';
import { openTable } from './table.ts';

const proposal = (change) => ({ ...DEFAULT_SETTINGS, ...change });

test('every default is among its setting’s values', () => {
  for (const [key, value] of Object.entries(DEFAULT_SETTINGS))
    expect(isAmong(SETTING_VALUES[key], value), key).toBe(true);
  expect(valuesOf('teams')).toEqual([0, 2, 3, 4, 5, 6, 7, 8]);
});

test.each([
  [{ judge: 'clever' }, { race: true }, { race: true, judge: 'file' }],
  [{ race: true, judge: 'file' }, { judge: 'mystery' }, { judge: 'mystery', race: false }],
  [{ race: true, suspects: 100 }, { race: false }, { race: false, suspects: 40 }],
  [{ race: true, suspects: 100, seated: 41 }, { race: false }, undefined],
  [{}, { suspects: 41 }, undefined],
  [{ role: 'judge' }, { judge: 'file' }, { judge: 'file', role: 'suspect' }],
  [{ role: 'suspect', judge: 'clever' }, { role: 'judge' }, { role: 'judge', judge: 'human' }],
])('with %j, %j comes to %j', (before, change, expected) => {
  expect(fitted(proposal(before), change)).toEqual(expected);
});

test('a room is made from just those settings that break no rule', async () => {
  const refusals = new Set();
  for (const judge of valuesOf('judge'))
    for (const race of valuesOf('race'))
      for (const suspects of [1, 40, 41])
        for (const role of ['judge', 'suspect']) {
          const settings = { judge, race, suspects };
          const code = await openTable(role, settings).then(
            () => undefined,
            (error) => error.code,
          );
          expect(code === undefined).toBe(brokenRule(proposal({ ...settings, role })) === undefined);
          refusals.add(code);
        }
  expect(refusals).toEqual(new Set([undefined, 'race_judge', 'bad_request', 'no_judge_seat']));
});
