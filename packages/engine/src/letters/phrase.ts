import { SCRIPTS } from '../common/languages/derived.ts';
import { LANGUAGES } from '../common/languages/languages.ts';
import { LIMITS } from '../common/limits.ts';
import { rejection } from '../common/refusals.ts';
import { accept, type Result } from '../common/result.ts';
import { readText } from '../common/text.ts';
import { type Alphabet, alphabetOf } from './alphabet.ts';
import { lettersOf, spell } from './spelling.ts';

/** Refuses a letter that the keyboard cannot open, naming a language that has it. */
export function foreignLetter(letter: string, alphabet: Alphabet): Result<never> {
  // No table has Chinese characters, and a list of them would ask about thousands.
  const tables = /\p{Script=Han}/u.test(letter) ? [] : [...LANGUAGES, ...SCRIPTS];
  const other = tables.find(({ code }) => spell(letter, alphabetOf(code))[0]?.key);
  return rejection('foreign_letter', alphabet.language.code, letter, other?.code);
}

const plainWords = new WeakMap<Alphabet, RegExp>();

/** Nearly every entry of a large list is a run of keys, which needs no spelling out. */
function isPlainWord(text: string, alphabet: Alphabet): boolean {
  let pattern = plainWords.get(alphabet);
  if (!pattern) {
    const cased = (alphabet.keys + alphabet.keys.toLowerCase()).match(/\p{LC}/gu) ?? [];
    const letters = cased.filter((letter) => spell(letter, alphabet)[0]?.key);
    pattern = new RegExp(`^[${letters.join('')}]{1,${LIMITS.phrase}}$`);
    plainWords.set(alphabet, pattern);
  }
  return pattern.test(text);
}

/** The phrase as the game keeps it, or why it cannot be played. */
export function readPhrase(text: string, alphabet: Alphabet): Result<string> {
  if (isPlainWord(text, alphabet)) return accept(text);
  const read = readText(text, 'phrase', LIMITS.phrase);
  if (!read.ok) return read;
  if (read.value.includes('_')) return rejection('underscore');
  let letters = 0;
  for (const cell of spell(read.value, alphabet)) {
    if (cell.letter && !cell.key) return foreignLetter(cell.shown, alphabet);
    if (cell.letter) letters++;
  }
  return letters > 0 ? read : rejection('no_letters');
}

// Below this length a phrase turns up inside other words by chance: "ant" in "plant".
const SHORTEST_TELLTALE = 4;

// After a Korean phrase, a consonant with no vowel of its own ends the last syllable: 바닥 does not hold 바다.
const NEW_SYLLABLE = /^(?:$|[ㄱ-ㅎ][ㅏ-ㅣ])/;

/** Whether the phrase's keys stand within a word of keys, and not by chance. */
function standsIn(word: string, secret: string, { language }: Alphabet): boolean {
  switch (language.script) {
    case 'Hang': {
      // Particles are written on to a word, however short it is: 물을.
      const [before, ...afters] = word.split(secret);
      const isTelling = before === '' || secret.length >= SHORTEST_TELLTALE;
      return isTelling && afters.some((after) => NEW_SYLLABLE.test(after));
    }
    // These have no spaces between words.
    case 'Hrkt':
      return secret.length >= 2 && word.includes(secret);
    case 'Thai':
      return secret.length >= 3 && word.includes(secret);
    case 'Arab':
      if (word === `ال${secret}`) return true;
  }
  return secret.length >= SHORTEST_TELLTALE && word.includes(secret);
}

/** Whether the text contains the phrase, whatever its case, accents, spacing and punctuation. */
export function givesAway(text: string, phrase: string, alphabet: Alphabet): boolean {
  const folded = alphabetOf(alphabet.language.code);
  const secret = lettersOf(phrase, folded);
  const words = spell(text, folded)
    .map((cell) => cell.key ?? ' ')
    .join('')
    .split(/ +/);
  if (words.some((word) => standsIn(word, secret, folded))) return true;
  return words.some((_, first) => {
    let run = '';
    for (let next = first; run.length < secret.length && next < words.length; next++) run += words[next];
    // A phrase of several words is given away even with an ending added: "polar bears".
    return run === secret || (/\p{L}\p{M}*[^\p{L}\p{M}]\P{L}*\p{L}/u.test(phrase) && run.startsWith(secret));
  });
}

/** The clue as the game keeps it ('' for none), or why it cannot be shown. */
export function readClue(text: string, phrase: string, alphabet: Alphabet): Result<string> {
  const read = readText(text, 'clue', LIMITS.clue);
  if (read.ok && givesAway(read.value, phrase, alphabet)) {
    return rejection('clue_has_phrase');
  }
  return read;
}

/** The key that typing this letter presses. */
export function readLetter(text: string, alphabet: Alphabet): Result<string> {
  const [cell, ...more] = spell(text.trim().normalize('NFC'), alphabet);
  if (!cell?.letter || more.length > 0) return rejection('not_a_letter');
  return cell.key ? accept(cell.key) : foreignLetter(cell.shown, alphabet);
}

/** What two spellings of one entry share. Accents count: `papa` is not `papá`. */
export function identityOf(phrase: string, language: string): string {
  const lower = language === 'tr' ? phrase.toLocaleLowerCase('tr') : phrase.toLowerCase();
  // Keeping the same string spares a large list a copy of itself.
  return lower === phrase ? phrase : lower;
}
