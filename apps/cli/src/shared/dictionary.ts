import { alphabetOf } from '@hangman/engine';
import { createLexicon, type Lexicon } from '@hangman/solver';
import { openLibrary } from '@hangman/words';
import type { Command } from 'commander';
import { printable } from './printable.ts';

export interface DictionaryOptions {
  dictionary?: string;
  language?: string;
}

export function withDictionaryOptions(command: Command): Command {
  return command
    .option('--dictionary <file>', 'words to use instead of the bundled ones, unfiltered')
    .option('--language <code>', "the alphabet, such as es (default: the dictionary's)");
}

/** The solver's words. There are none, and a warning says so, when they are in another language. */
export async function openDictionary({
  dictionary,
  language,
}: DictionaryOptions): Promise<{ phrases: string[]; lexicon: Lexicon }> {
  const warn = (message: string) => console.error(printable(message));
  const library = await openLibrary({ dictionary, language, warn });
  const alphabet = alphabetOf(language ?? library.list('dictionary')?.language ?? 'en');
  const list = library.dictionary(alphabet.language.code);
  if (!list)
    warn(
      `There is no ${alphabet.language.name} dictionary, so this is a blind guess: give one with --dictionary.`,
    );
  const phrases = list?.entries.map(({ phrase }) => phrase) ?? [];
  return { phrases, lexicon: createLexicon(phrases, alphabet) };
}
