import type { Entry, Level, Meaning, Topic } from '@hangman/engine';
import { distance } from 'fastest-levenshtein';

/** An article, or what stands before a verb. It would hide that two words are alike: el mar, la mer. */
const SMALL_WORD = /^(?:(?:to|el|l[aeo]s?|der?|die|das|il?|gli|[ao]s?|het|[sz]ich|se) |[ls]’)/;

/** The share of two words' letters that may differ for one still to spell out the other: elephant, elefante. */
const MOST_DIFFERENT = 0.4;
const SHORTEST_TELLTALE = 3;

/** A name's letters run together, and each of its longer words. */
function spellingsOf(name: string): string[] {
  const words = name
    .toLowerCase()
    .replace(SMALL_WORD, '')
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .split(/\P{L}+/u);
  return [words.join(''), ...words.filter((word) => word.length > SHORTEST_TELLTALE)];
}

/** Whether reading one name shows how to spell the other, or a word of it. */
function looksAlike(one: string, other: string): boolean {
  const theirs = spellingsOf(other);
  return spellingsOf(one).some((a) =>
    theirs.some(
      (b) =>
        distance(a, b) <= MOST_DIFFERENT * Math.max(a.length, b.length) ||
        a.startsWith(b) ||
        b.startsWith(a) ||
        (Math.min(a.length, b.length) >= SHORTEST_TELLTALE && (a.includes(b) || b.includes(a))),
    ),
  );
}

/** For the terminal, and any client that reads no `meaning`. Nobody's own list has a clue of this form by chance. */
function clueInEnglish({ category, translations, lookAlikes }: Meaning): string {
  const word = lookAlikes?.en ? 'much as in English' : (translations.en ?? '');
  return `${word} (${category})`.trim();
}

/**
 * One language's entries from a table that has them all, so that a device keeps each word once. Its columns are
 * `picture` or `level`, `category`, and a language each.
 */
export function entriesOfTable(lines: string[], language: string): Entry[] {
  const [headings = [], ...rows] = lines.map((line) => line.split('|'));
  return rows.map((cells) => {
    const row = Object.fromEntries(headings.map((heading, at) => [heading, cells[at] ?? '']));
    const { picture, level, category, [language]: phrase = '', ...others } = row;
    const whichAre = (alike: boolean) =>
      Object.fromEntries(Object.entries(others).filter(([, word]) => looksAlike(phrase, word) === alike));
    const meaning: Meaning = {
      category: category as Topic,
      ...(level && { level: Number(level) as Level }),
      translations: whichAre(false),
      lookAlikes: whichAre(true),
    };
    return { phrase, clue: picture ?? clueInEnglish(meaning), meaning };
  });
}
