import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  alphabetOf,
  boardOf,
  CORE_LANGUAGES,
  dodge,
  findLanguage,
  givesAway,
  LANGUAGES,
  lettersOf,
  play,
  readLetter,
  readPhrase,
  SCRIPTS,
  spell,
  standingOf,
} from '../src/index.ts';
import { boardAfter, guess, start } from './rounds.ts';
import { seatSuspects } from './table.ts';

const KEYBOARDS = [...LANGUAGES, ...SCRIPTS].flatMap(({ code }) => [
  [code, 'fold'],
  [code, 'strict'],
]);

const solve = (round, phrase) => play(round, { kind: 'solve', phrase });
const solves = (round, phrase) => {
  const played = solve(round, phrase);
  return played.ok && standingOf(played.value).status === 'won';
};

test('at least 60 languages are derived, and no code is there twice', () => {
  expect(LANGUAGES.length - CORE_LANGUAGES.length).toBeGreaterThanOrEqual(60);
  expect(LANGUAGES.filter((language) => findLanguage(language.code) !== language)).toEqual([]);
});

test.each(LANGUAGES.map(({ code }) => code).filter((code) => code !== 'ja'))(
  '%s can play its own months and weekdays, as Intl writes them',
  (code) => {
    const names = [{ month: 'long' }, { weekday: 'long' }].flatMap((part) => {
      const format = new Intl.DateTimeFormat(code, part);
      return Array.from({ length: 12 }, (_, at) => format.format(new Date(2001, at, at + 1)));
    });
    expect(names.filter((name) => !readPhrase(name, alphabetOf(code)).ok)).toEqual([]);
  },
);

test.each([
  ['et', 'sõnajalg soos', 'õ', '_Õ______ ____'],
  ['cs', 'šest', 's', '__S_'],
  ['cs', 'šest', 'š', 'Š___'],
  ['uk', 'їжак', 'і', '____'],
  ['uk', 'м’ять', 'ь', '_’__Ь'],
  ['az', 'qış ili', 'i', '___ İ_İ'],
  ['ro', 'şarpe', 'ș', 'Ş____'],
  ['vi', 'Việt', 'ê', '__Ệ_'],
  ['is', 'maður', 'đ', '__Ð__'],
  ['und-Latn', 'đèn', 'Ð', 'Đ__'],
  ['ar', 'أسد', 'ا', 'أ__'],
  ['ar', 'قِطّ', 'ط', '_طّ'],
  ['fa', 'كتاب', 'ک', 'ك___'],
  ['ur', 'ماں', 'ں', '__ں'],
  ['und-Arab', 'سیب', 'ى', '_ی_'],
  ['und-Arab', 'سیب', 'ي', '_ی_'],
  ['hi', 'माला', 'म', 'म___'],
  ['hi', 'माला', 'ा', '_ा_ा'],
  ['hi', 'पेड़', 'ड', '__ड़'],
  ['ta', 'கொடி', 'ொ', '_ொ__'],
  ['ml', 'അവന്\u200d', 'ൻ', '__ൻ'],
  ['th', 'น้ำ', 'ำ', '__ำ'],
  ['th', 'น\u0e4d้า', '้', '_้_'],
  ['th', 'เเมว', 'แ', 'แ__'],
  ['und-Hrkt', 'トマト', 'と', 'ト_ト'],
  ['ja', 'がっこう', 'カツ', 'がっ__'],
  ['ja', 'ケーキ', 'ー', '_ー_'],
  ['ja', 'ﾊﾟﾝ', 'は', 'パ_'],
  ['und-Hang', '바다', 'ㅏ', '_ㅏ_ㅏ'],
  ['ko', '한국', 'ㄱㄴ', '__ㄴㄱ_ㄱ'],
  ['ko', '닭', 'ㄹ', '__ㄹ_'],
  ['ko', '사과', 'ㅘ', '___ㅘ'],
  ['ko', '바다 새', 'ㅂㅏㄷ', '바다 __'],
])('in %s, %s with %s guessed shows %s', (language, phrase, letters, board) => {
  expect(boardAfter(phrase, letters, { language })).toBe(board);
});

test.each([
  ['et', 'sõnajalg soos', 'õ', '_Õ______ ____'],
  ['cs', 'létě', 'ě', '___Ě'],
  ['ja', 'かがみ', 'ガ', '_が_'],
])('with strict accents in %s, %s with %s guessed shows %s', (language, phrase, letter, board) => {
  expect(boardAfter(phrase, letter, { language, accents: 'strict' })).toBe(board);
});

test.each([
  ['und-Deva', 'माला', 'मेला'],
  ['hi', 'कई', 'की'],
  ['hi', 'राज़', 'राज'],
  ['und-Beng', 'মালা', 'মেলা'],
  ['und-Taml', 'பல்', 'பால்'],
  ['und-Thai', 'ไม้', 'ไม่'],
  ['und-Hang', '나무', '노묘'],
  ['ko', '밤', '발'],
  ['und-Hrkt', 'かぎ', 'かき'],
  ['ja', 'びょういん', 'びよういん'],
  ['ja', 'ビール', 'ビル'],
  ['vi', 'má', 'mà'],
  ['yo', 'ọkọ̀', 'ọkọ́'],
  ['ar', 'على', 'علي'],
  ['und-Arab', 'على', 'علي'],
  ['und-Arab', 'بہن', 'بھن'],
])('in %s, %s and %s do not solve each other', (language, one, other) => {
  expect(solves(start(one, { language }), other)).toBe(false);
  expect(solves(start(other, { language }), one)).toBe(false);
});

test.each([
  ['ja', 'ラーメン', 'らーめん'],
  ['ko', '한글', '한글'.normalize('NFD')],
  ['ar', 'أَسَد', 'اسد'],
  ['und-Arab', 'کتاب', 'كتاب'],
  ['vi', 'Việt', 'VIỆT'.normalize('NFD')],
])('in %s, %s is solved by its other spelling %s', (language, phrase, typed) => {
  expect(solves(start(phrase, { language }), typed)).toBe(true);
});

test('a word that differs only by a mark is another try, another vote and a place to dodge to', async () => {
  const missed = solve(start('かぎ', { language: 'ja' }), 'かき').value;
  expect(solves(missed, 'かぎ')).toBe(true);
  expect(dodge(missed, 'がき').phrase).toBe('がき');
  expect(dodge(missed, 'カキ').phrase).toBe('かぎ');
  expect(solve(guess(start('かぎ', { language: 'ja' }), 'き'), 'かき').error.code).toBe('contradicts_board');

  const table = await seatSuspects(3, 'かぎ', { language: 'ja', voting: true });
  await table.act(2, 'solve', { phrase: 'かき' });
  await table.act(3, 'solve', { phrase: 'かぎ' });
  expect(table.round().votes).toHaveLength(2);
});

test('a race counts vowels as blanks, opens one for a hint, and judges a phrase by its marks', async () => {
  const korean = await seatSuspects(2, '바다', { language: 'ko', race: true, hints: true });
  await korean.guess(2, 'ㅂ');
  await korean.act(2, 'hint');
  expect(korean.view(2).round.board).toBe('ㅂㅏ_ㅏ');
  expect(korean.player(2).progress).toMatchObject({ open: 3, blanks: 4 });

  const japanese = await seatSuspects(2, 'かぎ', { language: 'ja', race: true });
  await japanese.act(2, 'solve', { phrase: 'かき' });
  expect(japanese.player(2).progress).toMatchObject({ open: 0, missesLeft: 5 });
});

const LOOK_ALIKES = [
  'ÐĐƉ',
  'ƏƎ',
  'ŞȘ',
  'ŢȚ',
  'ىی',
  'يی',
  'كک',
  'هہە',
  'ةۃ',
  'าๅ',
  'へヘ',
  'りリ',
  'ளௗ',
  'ㄱ\u1100\u11a8',
];

test('no keyboard has two keys that look alike, or keys of two scripts', () => {
  const scriptOf = (key) =>
    ['Latn', 'Cyrl', 'Grek'].find((tag) => new RegExp(`\\p{sc=${tag}}`, 'u').test(key));
  const unfair = KEYBOARDS.filter(([code, accents]) => {
    const keys = [...alphabetOf(code, accents).keys];
    const twins = LOOK_ALIKES.some((alike) => keys.filter((key) => alike.includes(key)).length > 1);
    return twins || new Set(keys.map(scriptOf)).size > 1;
  });
  expect(unfair).toEqual([]);
});

test('every letter that a script had a key for in format 1 can still be played', () => {
  const lost = SCRIPTS.flatMap(({ code }) =>
    [...alphabetOf(`${code}-x-v1`).keys].filter((key) => !readLetter(key, alphabetOf(code)).ok),
  );
  expect(lost).toEqual([]);
});

/** Keys, letters that share a key, and whole syllables. */
function writingOf({ letters, accented = '', bases = {}, script }) {
  const syllables = { Hang: '닭값왜꽃읽뷁', Hrkt: 'カガッヴ' }[script] ?? '';
  return [...letters, ...letters.toLowerCase(), ...accented, ...Object.keys(bases), ...syllables, ' ', '-'];
}

test.each(KEYBOARDS)(
  'in %s (%s) the keyboard fills each blank, and only the phrase solves',
  (code, accents) => {
    const alphabet = alphabetOf(code, accents);
    const texts = fc.string({
      unit: fc.constantFrom(...writingOf(alphabet.language)),
      minLength: 1,
      maxLength: 7,
    });
    const keys = fc.constantFrom(...alphabet.keys);
    fc.assert(
      fc.property(texts, keys, fc.nat(), (text, key, place) => {
        fc.pre(readPhrase(text, alphabet).ok);
        const fresh = start(text, { language: code, accents });
        const letters = lettersOf(fresh.phrase, alphabet);
        let round = fresh;
        for (const pressed of new Set(letters)) {
          expect(solves(round, text)).toBe(true);
          round = guess(round, pressed);
          // Screens and the solver read the board back, so it must keep its places.
          const { board, hits } = standingOf(round);
          const read = spell(board, alphabet).map((cell) => cell.key ?? (cell.shown === '_' ? '_' : ''));
          expect(read).toHaveLength(spell(fresh.phrase, alphabet).length);
          expect(read.join('')).toBe([...letters].map((each) => (hits.includes(each) ? each : '_')).join(''));
        }
        expect(standingOf(round)).toMatchObject({ status: 'won', misses: 0 });

        // The hyphens keep neighbouring signs from composing into one.
        const other = [...letters].with(place % letters.length, key);
        if (other.join('') !== letters) expect(solves(fresh, other.join('-'))).toBe(false);
      }),
      { numRuns: 25 },
    );
  },
);

test('a Korean board does not tell where a syllable ends before its word is whole', () => {
  const korean = alphabetOf('ko');
  expect(boardOf('가나', korean, 'ㄱㅏ')).toBe('ㄱㅏ_ㅏ');
  expect(boardOf('간지', korean, 'ㄱㅏㄴ')).toBe('ㄱㅏㄴ__');
});

test.each([
  ['ko', '바다', '바다에서 놀아요', true],
  ['ko', '물', '물을 마셔요', true],
  ['ko', '바다', '바닥에 있어요', false],
  ['ja', 'ねこ', 'ネコがすき', true],
  ['th', 'แมว', 'ฉันรักแมวมาก', true],
  ['hi', 'माला', 'फूलों की माला', true],
  ['hi', 'माला', 'मेला', false],
  ['hi', 'दिल', 'दिल्ली', false],
  ['ar', 'أسد', 'هذا هو الأسد', true],
])('in %s, whether %s is given away by "%s" is %s', (code, phrase, text, expected) => {
  expect(givesAway(text, phrase, alphabetOf(code))).toBe(expected);
});

test('an unknown language is refused with a few codes, the likeliest first', () => {
  expect(() => alphabetOf('Japanese')).toThrow(
    'There is no language "Japanese": give the code of one that has an alphabet, such as ja, en, es, uk.',
  );
});
