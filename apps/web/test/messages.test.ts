import { getCatalogs } from '@lingui/cli/api';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { describe, expect, test } from 'vitest';
import { linguiConfig } from '../build/messages.ts';
import { INTERFACES } from '../src/locales/languages.ts';

const catalogs = await getCatalogs(linguiConfig);
const read = async (code) =>
  (await Promise.all(catalogs.map((each) => each.read(code)))).flatMap(Object.values);
const idsOf = (messages) => Object.keys(messages).sort();

const branchesOf = ({ offset: _offset, ...branches } = {}) => branches;

/** Every `{name}`, `{name, plural, …}` and `{name, select, …}`, however deep. */
function argumentsIn(tokens) {
  return [...tokens].filter(Array.isArray).flatMap(([name, kind, choices]) => {
    const branches = branchesOf(choices);
    const parts = Object.values(branches);
    const shown = !kind || parts.some((part) => part.includes('#'));
    return [{ name, kind, keys: Object.keys(branches), shown }, ...parts.flatMap(argumentsIn)];
  });
}

const NUMBERS = Array.from({ length: 200 }, (_, at) => at);

/** What is wrong with a translation. */
function faultsOf({ message, translation }, code) {
  if (!translation.trim()) return ['it is missing'];
  let used = [];
  try {
    used = argumentsIn(compileMessageOrThrow(translation));
  } catch {
    return ['it is not an ICU message'];
  }
  const given = argumentsIn(compileMessageOrThrow(message));
  const has = (among, name) => among.some((each) => each.name === name);
  const faults = [
    ...given
      .filter(({ name, shown }) => shown && !has(used, name))
      .map(({ name }) => `it leaves out ${name}`),
    ...used.filter(({ name }) => !has(given, name)).map(({ name }) => `there is no ${name}`),
  ];
  for (const { name, kind, keys } of used.filter(({ kind }) => kind)) {
    const rules = new Intl.PluralRules(code);
    const forms =
      kind === 'plural' ? NUMBERS.filter((n) => !keys.includes(`${n}`)).map((n) => rules.select(n)) : [];
    const cases = given
      .filter((each) => each.name === name && each.kind === 'select')
      .flatMap(({ keys }) => keys);
    for (const key of new Set([...forms, ...cases, 'other'])) {
      if (!keys.includes(key)) faults.push(`${name} lacks the form ${key}`);
    }
  }
  return faults;
}

test.each([
  ['', 'it is missing'],
  ['{count, plural, one {# słowo}', 'it is not an ICU message'],
  ['słowa', 'it leaves out count'],
  ["'{count}'", 'it leaves out count'],
  ['{count} {liczba}', 'there is no liczba'],
  ['{count, plural, one {# słowo} many {# słów} other {# słowa}}', 'count lacks the form few'],
])('the Polish "%s" is turned down: %s', (translation, fault) => {
  const message = '{count, plural, one {# word} other {# words}}';
  expect(faultsOf({ message, translation }, 'pl')).toEqual([fault]);
});

test('the PO files have just the messages of the source: if not, run `npm run messages`', async () => {
  for (const catalog of catalogs) {
    const ids = idsOf(await catalog.collect());
    for (const code of Object.keys(INTERFACES)) expect(idsOf(await catalog.read(code)), code).toEqual(ids);
  }
});

test('every argument has a name', async () => {
  const unnamed = (await read('en')).filter(({ translation }) => /\{\d+[,}]/.test(translation));
  expect(unnamed.map(({ translation }) => translation)).toEqual([]);
});

describe.each(Object.keys(INTERFACES))('in %s,', (code) => {
  test('every message is there, with its arguments and the language’s plural forms', async () => {
    const faults = [];
    for (const catalog of catalogs) {
      const english = await catalog.read('en');
      for (const [id, { translation }] of Object.entries(await catalog.read(code))) {
        const message = english[id].translation;
        faults.push(...faultsOf({ message, translation }, code).map((fault) => `${message}: ${fault}`));
      }
    }
    expect(faults).toEqual([]);
  });

  test('a message that two parts share reads the same in both', async () => {
    const parts = await Promise.all(catalogs.map((catalog) => catalog.read(code)));
    const merged = Object.assign({}, ...parts);
    const differing = parts
      .flatMap(Object.entries)
      .filter(([id, { translation }]) => merged[id].translation !== translation);
    expect(differing.map(([, { translation }]) => translation)).toEqual([]);
  });
});
