import { createWordScanner } from './words.ts';

export interface TextStatistics {
  /** Code points, line ends included. */
  characters: number;
  /** Lower-cased: a to z, then the others as they occur. */
  letters: Record<string, number>;
  lines: number;
  words: number;
  /** As written; the first on a tie. */
  longestWord: string;
  averageWordLength: number;
  /** Lower-cased, the most frequent first. Look a word up with `Object.hasOwn`: "constructor" is one. */
  wordCounts: Record<string, number>;
}

export interface TextCounter {
  /** Pieces may be cut anywhere. */
  add(piece: string): void;
  /** Call it once, after the last piece. */
  finish(): TextStatistics;
}

// Composing can take more than linear time, and nothing this long is a word of any language.
const LONGEST_COMPOSED = 1000;

function compose(written: string): string {
  const word = written.replaceAll('\u00ad', '');
  return word.length > LONGEST_COMPOSED ? word : word.normalize('NFC');
}

/** `İ` would otherwise become two characters. */
function lowerCase(text: string): string {
  return text.replaceAll('İ', 'i').toLowerCase();
}

function increase(counts: Map<string, number>, key: string, by: number): void {
  counts.set(key, (counts.get(key) ?? 0) + by);
}

/** Every letter is in a word, so each distinct word is looked at once, however often it occurs. */
function summarise(
  spellings: ReadonlyMap<string, { count: number }>,
): Omit<TextStatistics, 'characters' | 'lines'> {
  const letters = new Map([...'abcdefghijklmnopqrstuvwxyz'].map((letter) => [letter, 0]));
  const characters = new Map<string, number>();
  const counts = new Map<string, number>();
  const firstSpellings = new Map<string, string>();
  let [words, totalLength, longestLength, longestWord] = [0, 0, 0, ''];
  for (const [written, { count }] of spellings) {
    const word = compose(written);
    let length = 0;
    for (const character of word) {
      length++;
      increase(characters, character, count);
    }
    words += count;
    totalLength += length * count;
    if (length > longestLength) [longestLength, longestWord] = [length, word];
    const lower = lowerCase(word);
    // "don’t" and "don't" are one word, under the spelling that came first.
    const plain = lower.replace(/[’ʼ]/g, "'").replace(/[‐‑]/g, '-');
    if (/['-]/.test(plain) && !firstSpellings.has(plain)) firstSpellings.set(plain, lower);
    increase(counts, firstSpellings.get(plain) ?? lower, count);
  }
  for (const [character, count] of characters) {
    if (/(?!ʼ)\p{L}/u.test(character)) increase(letters, lowerCase(character), count);
  }
  return {
    letters: Object.fromEntries(letters),
    words,
    longestWord,
    averageWordLength: words === 0 ? 0 : totalLength / words,
    wordCounts: Object.fromEntries([...counts].sort(([, a], [, b]) => b - a)),
  };
}

/** Counts a text of any size. Its memory grows only with the number of different words. */
export function createTextCounter(): TextCounter {
  const spellings = new Map<string, { count: number }>();
  const scan = createWordScanner((word) => {
    const known = spellings.get(word);
    if (known) known.count++;
    // A slice would keep its whole piece alive, so the word is copied.
    else spellings.set(` ${word}`.slice(1), { count: 1 });
  });
  let [characters, lineEnds] = [0, 0];
  let held = '';
  let lineOpen = false;

  function count(text: string): void {
    if (text === '') return;
    characters += text.length - (text.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0);
    lineEnds += text.match(/\r\n?|\n/g)?.length ?? 0;
    lineOpen = !/[\r\n]/.test(text.slice(-1));
    scan(text);
  }

  return {
    add(piece) {
      let text = held + piece;
      if (characters === 0 && text.startsWith('\uFEFF')) text = text.slice(1);
      // The other half of a CR LF or of a surrogate pair may be in the next piece.
      held = /[\r\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : '';
      count(held ? text.slice(0, -1) : text);
    },
    finish() {
      count(held);
      scan(' ');
      const { letters, ...rest } = summarise(spellings);
      return { characters, letters, lines: lineEnds + Number(lineOpen), ...rest };
    },
  };
}

export function statisticsOf(text: string): TextStatistics {
  const counter = createTextCounter();
  counter.add(text);
  return counter.finish();
}
