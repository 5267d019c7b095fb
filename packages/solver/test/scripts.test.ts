import { alphabetOf, seededRandom, standingOf } from '@hangman/engine';
import { expect, test } from 'vitest';
import { computerGuess, review, suggest } from '../src/index.ts';
import { answered, finish, letter, lexiconOf, open, played } from './support.ts';

const LISTS = [
  ['ko', '바다 나무 노묘 나비 닭 고양이 사과'],
  ['hi', 'माला मेला ताला बिल्ली पेड़ कमल'],
  ['th', 'ไม้ ไม่ น้ำ แมว ข้าว ขาว'],
  ['ja', 'かき かぎ がき ケーキ がっこう トマト'],
  ['ar', 'أسد على علي قطة مدرسة'],
];

test.each(LISTS)('the suspect wins every word of a list in %s, and the review knows each', (code, list) => {
  const lexicon = lexiconOf(list, alphabetOf(code));
  const random = seededRandom(code);
  for (const word of list.split(' ')) {
    const fresh = open(word, 6, code);
    expect(finish(fresh, (seen) => computerGuess(lexicon, seen, 'hard', random)).status).toBe('won');
    const [step] = review(lexicon, played(fresh, { kind: 'solve', phrase: word }));
    expect(step.chance).toBeGreaterThan(0);
  }
});

test('the clever judge dodges a vowel, a vowel sign and a voicing mark', () => {
  const against = (code, list, attempt) =>
    answered(lexiconOf(list, alphabetOf(code)), open(list.split(' ')[0], 6, code), attempt);
  expect(standingOf(against('ko', '나무 노묘', letter('ㅏ'))).wrong).toEqual(['ㅏ']);
  expect(against('hi', 'मेला माला', letter('े')).phrase).toBe('माला');
  expect(against('ja', 'かき かぎ', { kind: 'solve', phrase: 'かき' }).phrase).toBe('かぎ');
});

test('a wrong phrase does not rule out the word that differs from it by a mark', () => {
  const lexicon = lexiconOf('かき かぎ ねこ', alphabetOf('ja'));
  const puzzle = { board: 'か_', wrong: [], wrongPhrases: ['かき'], missesLeft: 1 };
  expect(suggest(lexicon, puzzle)).toBe('き');
  const steps = review(lexicon, played(open('かぎ', 6, 'ja'), { kind: 'solve', phrase: 'かき' }));
  expect(steps[0].possibleAfter).toBe(2);
});
