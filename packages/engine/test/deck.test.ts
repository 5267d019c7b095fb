import fc from 'fast-check';
import { expect, test } from 'vitest';
import { alphabetOf, clueOf, deal, newDeck, poolOf } from '../src/index.ts';

const english = alphabetOf('en');
const entriesOf = (phrases) => [...phrases].map((phrase) => ({ phrase }));

function dealMany(count, phrases, order, from = newDeck('seed')) {
  let deck = from;
  let dealt = '';
  for (let round = 0; round < count; round++) {
    const next = deal(deck, entriesOf(phrases), phrases, order);
    deck = next.deck;
    dealt += next.entry.phrase;
  }
  return { dealt, deck };
}

test('sequential order goes down the list and starts over', () => {
  expect(dealMany(7, 'abc', 'sequential').dealt).toBe('abcabca');
});

test('sequential order carries on after the last entry dealt when the list changes', () => {
  const { deck } = dealMany(2, 'abc', 'sequential');
  expect(dealMany(3, 'zabcd', 'sequential', deck).dealt).toBe('cdz');
});

test('random order repeats nothing until the list is used up, and nothing twice running', () => {
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 2, max: 9 }), (seed, size) => {
      const phrases = 'abcdefghi'.slice(0, size);
      const { dealt } = dealMany(size * 4, phrases, 'random', newDeck(seed));
      for (let at = 0; at < dealt.length; at += size) {
        expect([...dealt.slice(at, at + size)].sort().join('')).toBe(phrases);
      }
      expect(dealt).not.toMatch(/(.)\1/);
    }),
  );
});

test('sequential order carries on when the entry dealt last is taken out', () => {
  const { deck } = dealMany(3, 'abcde', 'sequential');
  expect(dealMany(3, 'abde', 'sequential', deck).dealt).toBe('dea');
});

test('however a list is edited in play, no word comes again before all the others have come', () => {
  const lists = fc.array(fc.shuffledSubarray([...'abcdefgh'], { minLength: 4 }), {
    minLength: 2,
    maxLength: 12,
  });
  fc.assert(
    fc.property(fc.string(), lists, (seed, edits) => {
      let deck = newDeck(seed);
      let seen = '';
      for (const list of edits.flatMap((edit) => [edit, edit])) {
        const next = dealMany(1, list.join(''), 'random', deck);
        if (list.every((word) => seen.includes(word))) seen = '';
        expect(seen).not.toContain(next.dealt);
        seen += next.dealt;
        deck = next.deck;
      }
    }),
  );
});

test.each(['random', 'sequential'])('in %s order, a word whose capitals are mended stays dealt', (order) => {
  const { dealt, deck } = dealMany(2, 'abcd', order);
  expect([...(dealt.toUpperCase() + dealMany(2, 'ABCD', order, deck).dealt)].sort().join('')).toBe('ABCD');
});

test('the only entry is dealt again and again', () => {
  expect(dealMany(3, 'a', 'random').dealt).toBe('aaa');
});

test('the seed decides the order', () => {
  const order = (seed) => dealMany(9, 'abcdefghi', 'random', newDeck(seed)).dealt;
  expect(order('one')).toBe(order('one'));
  expect(order('one')).not.toBe(order('two'));
});

test('every entry is about as likely to come first', () => {
  const firsts = Array.from({ length: 4000 }, (_, seed) => dealMany(1, 'abcd', 'random', newDeck(`${seed}`)));
  for (const phrase of 'abcd') {
    expect(firsts.filter(({ dealt }) => dealt === phrase).length / 4000).toBeCloseTo(0.25, 1);
  }
});

test('a chosen length counts letters only', () => {
  expect(poolOf(entriesOf(['wi-fi 6', 'bananas', 'frog']), english, 4).value).toEqual(
    entriesOf(['wi-fi 6', 'frog']),
  );
});

test('a length that no entry has is refused with the lengths there are', () => {
  expect(poolOf(entriesOf(['strawberry', 'cat', 'frog']), english, 5).error.message).toMatch(
    /are 3, 4, 10\.$/,
  );
});

test('an entry that the keyboard cannot open is never dealt', () => {
  expect(poolOf(entriesOf(['кот', 'cat']), english, 'any').value).toEqual(entriesOf(['cat']));
  expect(poolOf(entriesOf(['кот']), english, 'any').error.code).toBe('nothing_playable');
});

test('a drawn entry shows its category when its clue would give it away', () => {
  expect(clueOf({ phrase: 'horse', clue: 'It neighs', category: 'Farm' }, english)).toBe('It neighs');
  expect(clueOf({ phrase: 'horse', clue: 'A horse', category: 'Farm' }, english)).toBe('Farm');
  expect(clueOf({ phrase: 'horse', category: 'Horses' }, english)).toBeUndefined();
});
