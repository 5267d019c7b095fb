import {
  alphabetOf,
  findLanguage,
  LANGUAGES,
  type Language,
  SCRIPTS,
  spell,
  upperCase,
} from '@hangman/engine';
import { ask, type Job, note } from '../job.ts';
import { best, shareOf } from '../table.ts';
import { quote, say } from '../wording/sentences.ts';
import { GARBLED } from './entry-text.ts';
import { chanceOf } from './frequencies.ts';

const LONGEST_SAMPLE = 120;

/** Words that English writes with their accents, and that so say nothing about a list. */
const LOANWORDS = new Set(
  `café cafés jalapeño jalapeños piñata piñatas naïve naïveté résumé façade fiancé
  fiancée cliché crème brûlée crêpe crêpes déjà décor début éclair entrée protégé purée sauté soufflé touché
  pâté rosé château flambé frappé matinée soirée exposé mêlée papier-mâché mâché canapé gruyère açaí über
  doppelgänger smörgåsbord pokémon beyoncé zoë chloë noël brontë são tomé príncipe côte curaçao türkiye
  zürich bogotá reykjavík montréal québec cancún pelé misérables`.split(/\s+/),
);

const LATIN = ['es', 'fr', 'de', 'nb', 'it', 'pt', 'sv', 'pl', 'tr', 'nl', 'da', 'ca', 'hu'];
/** Languages with neighbours that write much the same letters, and are best served by their script's keyboard. */
const LATIN_BY_SCRIPT = ['cs', 'hr', 'ro', 'lt', 'is'];

// Chances are natural logarithms.
const HEAD_START = new Map(
  'en3 es2 fr2 de2 nb2 da-1 cs-1 ca-2 hr-2 lt-2 is-2 ro-2'
    .split(' ')
    .map((each) => [each.slice(0, 2), Number(each.slice(2))]),
);
const FOREIGN_WORD = -4;
const UNPLAYABLE_WORD = -7;

function playable(text: string, code: string): boolean {
  return spell(text, alphabetOf(code)).every(({ letter, key }) => !letter || key);
}

/** Whether a letter of the text is not one that the language writes. */
function hasStranger(text: string, language: Language): boolean {
  const own =
    language.letters +
    (language.accented ?? '') +
    Object.keys({ ...language.bases, ...language.spelledOut }).join('');
  return (text.match(/[\p{Lu}\p{Ll}]/gu) ?? []).some((letter) => !own.includes(upperCase(letter, language)));
}

/** Whether some one language writes all of these letters. */
export function isOneAlphabet(letters: string): boolean {
  const all = [...LANGUAGES, ...SCRIPTS.filter(({ code }) => code !== 'und-Latn')];
  return all.some((language) => !hasStranger(letters, language) && playable(letters, language.code));
}

function guessLatin(phrases: readonly string[]): string {
  const own = phrases.map((phrase) =>
    phrase.replace(/\p{L}+/gu, (word) => (LOANWORDS.has(word.toLowerCase()) ? '' : word)),
  );
  const isAccented = (phrase: string) => /[^\P{L}a-zA-Zʼʻ]/u.test(phrase);
  const accented = own.filter(isAccented);
  const suitsEnglish = accented.every((phrase) => playable(phrase, 'en'));
  if (accented.length === 0 || (suitsEnglish && accented.length < own.length / 25)) return 'en';

  const others = [...LATIN, ...LATIN_BY_SCRIPT];
  const plain = own.filter((phrase) => !isAccented(phrase)).join('');
  const marked = accented.map((phrase) => {
    const chances = new Map(others.map((code) => [code, chanceOf(phrase, code)]));
    // An English list may borrow a word from anywhere, at a price.
    const price = playable(phrase, 'en') ? FOREIGN_WORD : UNPLAYABLE_WORD;
    return chances.set('en', Math.max(...chances.values()) + price);
  });
  const code = best(['en', ...others], (each) =>
    marked.reduce(
      (sum, chances) => sum + (chances.get(each) ?? 0),
      chanceOf(plain, each) + (HEAD_START.get(each) ?? 0),
    ),
  );
  const language = code && !LATIN_BY_SCRIPT.includes(code) && findLanguage(code);
  return language && (code === 'en' || shareOf(own, (phrase) => hasStranger(phrase, language)) < 0.3)
    ? language.code
    : 'und-Latn';
}

const SCRIPT_PATTERNS = [
  { code: 'el', pattern: /\p{Script=Greek}/u },
  { code: 'he', pattern: /\p{Script=Hebrew}/u },
  ...SCRIPTS.map(({ code }) => ({
    code,
    pattern:
      code === 'und-Hrkt' ? /[\p{sc=Hira}\p{sc=Kana}]/u : new RegExp(`\\p{Script=${code.slice(4)}}`, 'u'),
  })),
];

/** The language or script whose keyboard suits these phrases, judged by their letters. */
export function guessLanguage(all: readonly string[]): Language {
  const sample = all
    .filter((text) => text.length <= LONGEST_SAMPLE && !GARBLED.test(text))
    .map((text) => text.normalize('NFC'));
  const groups = SCRIPT_PATTERNS.map(({ code, pattern }) => ({
    code,
    phrases: sample.filter((text) => pattern.test(text)),
  }));
  const latinFirst = groups.toSorted((a, b) => Number(b.code === 'und-Latn') - Number(a.code === 'und-Latn'));
  const { code, phrases } = best(latinFirst, (group) => group.phrases.length) ?? { code: 'en', phrases: [] };
  if (code === 'und-Latn') return alphabetOf(guessLatin(phrases)).language;
  if (code !== 'und-Cyrl') return alphabetOf(code).language;
  const beyondRussian = shareOf(phrases, (phrase) => /[^\P{Script=Cyrillic}а-яёА-ЯЁ]/u.test(phrase));
  return alphabetOf(beyondRussian > 0.02 ? code : 'ru').language;
}

/** A language's own keyboard, or else that of its script. */
function keyboardFor(code: string): Language | undefined {
  const primary = /^[a-z]{2,3}(?![a-z])/i.exec(code)?.[0];
  const script = primary && new Intl.Locale(primary).maximize().script;
  return findLanguage(code) ?? findLanguage(`und-${script?.replace('Jpan', 'Hrkt').replace('Kore', 'Hang')}`);
}

/** The language that the file states, as long as it fits the phrases; or else the one that their letters suggest. */
export function chooseLanguage(stated: string, phrases: readonly string[], job: Job): string {
  const worded = phrases.filter((text) => text.length <= LONGEST_SAMPLE && /\p{L}/u.test(text));
  const code = stated && keyboardFor(stated)?.code;
  const fit = code && worded.length > 0 ? shareOf(worded, (text) => playable(text.normalize(), code)) : 1;
  const kept = code && fit > 0 ? code : undefined;
  const guess = kept && fit >= 0.8 ? kept : guessLanguage(phrases).code;
  const known = kept && findLanguage(stated);
  if (stated) note(job, known ? say('note.language_given', kept) : say('note.language_unfit', quote(stated)));
  if (!kept) note(job, say('note.language_guessed', guess));
  else if (guess !== kept) {
    const answers = [kept, guess].map((language) => ({
      label: say('answer.language', language),
      options: { language },
    }));
    ask(job, { about: 'language', question: say('doubt.language'), answers });
  }
  return kept ?? guess;
}
