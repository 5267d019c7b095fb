import { alphabetOf, SCRIPTS, spell, upperCase } from '@hangman/engine';
import { best, HALF, MOST, NEARLY_ALL, SEVERAL, SOME, shareOf, startsSmall } from './measures.ts';

/** Whether a language's dictionary has a word, which is in lower case. */
export type Knows = (language: string, word: string) => boolean;

const WITH_DICTIONARY = ['es', 'fr', 'de', 'it', 'pt', 'nl', 'pl'];
const FULL_OF_NAMES = 'pt';
/** These are known only by their letters. Of two that have the same, the first is taken. */
const BY_LETTERS = ['nb', 'sv', 'tr', 'hu', 'ca'];
const ACCENTED = /[^\P{L}a-zA-Zʼʻ]/u;
const WORDS_LOOKED_UP = 60;
/** An English list may borrow so many of its words, accents and all. Names are borrowed more freely. */
const BORROWED = { words: 0.1, names: 0.3 };
/** With its own accents, a language needs only this share of the words in its dictionary. */
const KNOWN_WITH_ACCENTS = 0.4;
/** A few letters that Russian lacks are slips. */
const BEYOND_RUSSIAN = 0.02;

/** The letters of each keyboard that goes by its script. Latin is the first, and so wins a tie. */
const SCRIPT_LETTERS = [
  ...SCRIPTS.map(({ code }) => [code, code === 'und-Hrkt' ? 'Hira}\\p{sc=Kana' : code.slice(4)]),
  ['el', 'Grek'],
  ['he', 'Hebr'],
].map(([code = '', script]) => ({ code, letter: new RegExp(`[\\p{sc=${script}}]`, 'u') }));

export function playable(text: string, code: string): boolean {
  return spell(text, alphabetOf(code)).every(({ letter, key }) => !letter || key);
}

/** Whether a language writes every letter of a text, and does not only have a key that opens it. */
export function writes(text: string, code: string): boolean {
  const { language } = alphabetOf(code);
  const { letters, accented = '', bases, spelledOut } = language;
  const own = letters + accented + Object.keys({ ...bases, ...spelledOut }).join('');
  return (
    playable(text, code) &&
    (text.match(/\p{LC}/gu) ?? []).every((letter) => own.includes(upperCase(letter, language)))
  );
}

function guessLatin(phrases: readonly string[], knows: Knows): string {
  const all = phrases.flatMap((phrase) => phrase.toLowerCase().match(/\p{L}{2,}/gu) ?? []);
  const words = all.filter((_, at) => at % Math.ceil(all.length / WORDS_LOOKED_UP) === 0);
  const accented = phrases.filter((phrase) => ACCENTED.test(phrase));
  const accents = accented.length / phrases.length;
  const plain = words.filter((word) => !ACCENTED.test(word));
  const english = accents > HALF ? 0 : shareOf(plain, (word) => knows('en', word));
  if (english >= NEARLY_ALL) return 'en';
  const names = shareOf(phrases, (phrase) => startsSmall(phrase)) < HALF;
  const ownAccents = accents > BORROWED[names ? 'names' : 'words'];
  const fits = (code: string) => shareOf(accented, (phrase) => !writes(phrase, code)) <= SOME;
  const codes = WITH_DICTIONARY.filter(fits);
  const shares = codes.map((code) => shareOf(words, (word) => knows(code, word)));
  const [share = 0, second = 0] = shares.toSorted((a, b) => b - a);
  const code = codes[shares.indexOf(share)] ?? 'und-Latn';
  // Names are in every dictionary, so with capitals one language must stand out from them all.
  const lead = names && code === FULL_OF_NAMES ? 0 : share - Math.max(english, names ? second : 0);
  const isKnown = words.length >= SEVERAL && share >= MOST && lead >= SOME;
  if (isKnown || (ownAccents && share >= KNOWN_WITH_ACCENTS && share > english)) return code;
  const suitsEnglish = accented.every((phrase) => playable(phrase, 'en'));
  if (english >= MOST || (suitsEnglish && (!ownAccents || english > HALF))) return 'en';
  return BY_LETTERS.find(fits) ?? (ownAccents ? code : 'en');
}

/** The language or script whose keyboard suits these phrases, judged by their letters and their words. */
export function guessLanguage(sample: readonly string[], knows: Knows): string {
  const groups = SCRIPT_LETTERS.map(({ code, letter }) => ({
    code,
    phrases: sample.filter((text) => letter.test(text)),
  }));
  const { code = 'en', phrases = [] } = best(groups, (group) => group.phrases.length) ?? {};
  if (code === 'und-Latn') return guessLatin(phrases, knows);
  if (code !== 'und-Cyrl') return code;
  return shareOf(phrases, (phrase) => /[^\P{Script=Cyrillic}а-яёА-ЯЁ]/u.test(phrase)) > BEYOND_RUSSIAN
    ? code
    : 'ru';
}
