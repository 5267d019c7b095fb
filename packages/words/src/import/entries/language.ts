import { alphabetOf, findLanguage, type Language, SCRIPTS, spell, upperCase } from '@hangman/engine';
import { askWhich, type Job, note } from '../job.ts';
import { best, shareOf } from '../table.ts';
import { quote, say } from '../wording/sentences.ts';
import { GARBLED } from './entry-text.ts';
import { chancesOf, likeliest } from './frequencies.ts';

const LONGEST_SAMPLE = 120;

/** Words that English writes with their accents, and that so say nothing about a list. */
const LOANWORDS = new Set(
  `café cafés jalapeño jalapeños piñata piñatas naïve naïveté résumé façade fiancé
  fiancée cliché crème brûlée crêpe crêpes déjà décor début éclair entrée protégé purée sauté soufflé touché
  pâté rosé château flambé frappé matinée soirée exposé mêlée papier-mâché mâché canapé gruyère açaí über
  doppelgänger smörgåsbord pokémon beyoncé zoë chloë noël brontë são tomé príncipe côte curaçao türkiye
  zürich bogotá reykjavík montréal québec cancún pelé misérables`.split(/\s+/),
);

/** Languages with neighbours that write much the same letters, and are best served by their script's keyboard. */
const LATIN_BY_SCRIPT = ['cs', 'hr', 'ro', 'lt', 'is'];

// Chances are natural logarithms.
const [FOREIGN_WORD, UNPLAYABLE_WORD] = [-5.5, -8.5];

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

function guessLatin(phrases: readonly string[]): string {
  const own = phrases.map((phrase) =>
    phrase.replace(/\p{L}+/gu, (word) => (LOANWORDS.has(word.toLowerCase()) ? '' : word)),
  );
  const isAccented = (phrase: string) => /[^\P{L}a-zA-Zʼʻ]/u.test(phrase);
  const accented = own.filter(isAccented);
  const suitsEnglish = accented.every((phrase) => playable(phrase, 'en'));
  if (accented.length === 0 || (suitsEnglish && accented.length < own.length / 25)) return 'en';

  // An English list may borrow a word from anywhere, at a price.
  const english = accented.reduce(
    (sum, phrase) => sum + likeliest(phrase) + (playable(phrase, 'en') ? FOREIGN_WORD : UNPLAYABLE_WORD),
    new Map(chancesOf(own.filter((phrase) => !isAccented(phrase)).join(''))).get('en') ?? 0,
  );
  const [code] = best(chancesOf(own.join('')), ([each, chance]) => (each === 'en' ? english : chance)) ?? [];
  const language = code && !LATIN_BY_SCRIPT.includes(code) && findLanguage(code);
  return language && (code === 'en' || shareOf(own, (phrase) => hasStranger(phrase, language)) < 0.3)
    ? language.code
    : 'und-Latn';
}

/** The letters of each keyboard that goes by its script. Latin is the first, and so wins a tie. */
const SCRIPT_LETTERS = [
  ...SCRIPTS.map(({ code }) => [code, code === 'und-Hrkt' ? 'Hira}\\p{sc=Kana' : code.slice(4)]),
  ['el', 'Grek'],
  ['he', 'Hebr'],
].map(([code = '', script]) => ({ code, letter: new RegExp(`[\\p{sc=${script}}]`, 'u') }));

/** The language or script whose keyboard suits these phrases, judged by their letters. */
export function guessLanguage(all: readonly string[]): Language {
  const sample = all
    .filter((text) => text.length <= LONGEST_SAMPLE && !GARBLED.test(text))
    .map((text) => text.normalize('NFC'));
  const groups = SCRIPT_LETTERS.map(({ code, letter }) => ({
    code,
    phrases: sample.filter((text) => letter.test(text)),
  }));
  const { code, phrases } = best(groups, (group) => group.phrases.length) ?? { code: 'en', phrases: [] };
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

/** A whole script's keyboard is crowded, so it gives way to a preferred language that writes every letter. */
function narrowed(guess: string, phrases: readonly string[], prefer = ''): string {
  const language = guess.startsWith('und-') && findLanguage(prefer);
  const writes = (text: string) => language && playable(text, language.code) && !hasStranger(text, language);
  return language && phrases.every((text) => writes(text.normalize())) ? language.code : guess;
}

/** The language that the file states, as long as it fits the phrases; or else the one that their letters suggest. */
export function chooseLanguage(stated: string, phrases: readonly string[], job: Job): string {
  const worded = phrases.filter((text) => text.length <= LONGEST_SAMPLE && /\p{L}/u.test(text));
  const code = stated && keyboardFor(stated)?.code;
  const fit = code && worded.length > 0 ? shareOf(worded, (text) => playable(text.normalize(), code)) : 1;
  const kept = code && fit > 0 ? code : undefined;
  const guess = kept && fit >= 0.8 ? kept : narrowed(guessLanguage(phrases).code, worded, job.options.prefer);
  const known = kept && findLanguage(stated);
  if (stated) note(job, known ? say('note.language_given', kept) : say('note.language_unfit', quote(stated)));
  if (!kept) note(job, say('note.language_guessed', guess));
  else if (guess !== kept) askWhich(job, 'language', [kept, guess]);
  return kept ?? guess;
}
