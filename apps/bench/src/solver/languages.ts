import { createRequire } from 'node:module';
import { alphabetOf, DEFAULT_MISSES, pictureListId, spell, type WordList } from '@hangman/engine';
import { createLexicon, type Lexicon, suggest } from '@hangman/solver';
import { openLibrary } from '@hangman/words';
import { SOURCES, sourceWords } from '@hangman/words/dictionary-sources';

const require = createRequire(import.meta.url);

const phrasesOf = (list?: WordList) => list?.entries.map(({ phrase }) => phrase.toLowerCase()) ?? [];

/** Unicode's name for every emoji. */
function emojiNames(code: string): string[] {
  const file = require(`cldr-annotations-full/annotations/${code}/annotations.json`);
  return Object.entries<{ tts?: string[] }>(file.annotations.annotations)
    .filter(([sign]) => /\p{Extended_Pictographic}/u.test(sign))
    .flatMap(([, { tts = [] }]) => tts.map((name) => name.toLowerCase()));
}

function solves(lexicon: Lexicon, word: string, familiar?: Lexicon): boolean {
  const cells = spell(word, lexicon.alphabet);
  const hits: string[] = [];
  const wrong: string[] = [];
  while (wrong.length < DEFAULT_MISSES) {
    const board = cells.map(({ key = '', shown }) => (hits.includes(key) ? shown : '_')).join('');
    if (!board.includes('_')) return true;
    const letter = suggest(
      lexicon,
      { board, wrong, missesLeft: DEFAULT_MISSES - wrong.length },
      { familiar },
    );
    (cells.some(({ key }) => key === letter) ? hits : wrong).push(letter);
  }
  return false;
}

/** How the solver does in each language, on single words from Unicode's names for emoji. */
export async function winsByLanguage() {
  const library = await openLibrary({ warn: console.error });
  return Object.keys(SOURCES).map((code) => {
    const alphabet = alphabetOf(code);
    const known = phrasesOf(library.dictionary(code));
    const expected = phrasesOf(library.findDictionary(code)?.familiar?.());
    const sourced = new Set(sourceWords(code));
    const added = new Set(known.filter((word) => !sourced.has(word)));
    const sampleOf = (names: string[]) =>
      [...new Set(names)].filter(
        (name) => name.length >= 3 && !added.has(name) && spell(name, alphabet).every(({ key }) => key),
      );
    const score = (words: string[], lexicon: Lexicon, familiar?: Lexicon) => ({
      size: words.length,
      share: words.filter((word) => solves(lexicon, word, familiar)).length / words.length,
    });
    const [lexicon, familiar] = [createLexicon(known, alphabet), createLexicon(expected, alphabet)];
    const things = sampleOf(phrasesOf(library.list(pictureListId(code))));
    const unfamiliar = sampleOf(emojiNames(code)).filter((name) => !expected.includes(name));
    return {
      name: alphabet.language.name,
      blind: score(things, createLexicon([], alphabet)),
      things: score(things, lexicon, familiar),
      unfamiliar: score(unfamiliar, lexicon, familiar),
    };
  });
}
