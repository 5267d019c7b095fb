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

const GROUP = { takesGuests: true, followsHost: true, ranked: true };
const daily = { fixed: { puzzle: { id: 'd', kind: 'daily', date: '2027-01-01' }, entry: { phrase: 'cat' } } };

test.each([
  ['solo', { judge: 'file' }, {}, { takesGuests: true, solo: true }, undefined],
  ['duel', {}, {}, { takesGuests: true }, undefined],
  ['party', { suspects: 3 }, {}, GROUP, undefined],
  ['party', { suspects: 3, race: true }, {}, GROUP, true],
  ['class', { classroom: true }, {}, { ...GROUP, taught: true }, true],
  ['class', { classroom: true, suspects: 1 }, {}, { takesGuests: true, ranked: true, taught: true }, true],
  ['oneScreen', { oneScreen: true }, {}, { sharedScreen: true }, undefined],
  ['puzzle', { judge: 'file' }, daily, { setWords: true, oneRound: true }, undefined],
  ['homework', { judge: 'file' }, { assignment: { id: 'a', pupil: 'p' } }, { setWords: true }, undefined],
])('a view of %s with %j says what kind of room it is', async (mode, settings, plan, traits, lesson) => {
  const view = (await openTable('suspect', settings, undefined, plan)).view();
  expect([view.mode, view.traits, view.lesson]).toEqual([mode, traits, lesson]);
});
