import { LATIN } from './core.ts';
import type { Language } from './language.ts';

/** The plain letters of a block of Unicode: those that are not another letter with a mark. */
function lettersBetween(first: number, last: number): string {
  const block = Array.from({ length: last - first + 1 }, (_, index) => String.fromCharCode(first + index));
  return block
    .filter((letter) => /[\p{LC}\p{Lo}]/u.test(letter) && letter.normalize('NFKD') === letter)
    .join('');
}

/** A private-use subtag, so that the code is still a language tag. */
export const FORMAT_1_SUFFIX = '-x-v1';

function script(tag: string, name: string, letters: string, rightToLeft = false): Language {
  return { code: `und-${tag}${FORMAT_1_SUFFIX}`, name: `${name} script`, letters, rightToLeft };
}

/** The scripts' keyboards as format 1 had them. A round that began on one ends on it, so they never change. */
export const FORMAT_1_SCRIPTS: readonly Language[] = [
  script('Latn', 'Latin', `${LATIN}ÆÐĐƏƐĦŁŊŒØƆßŦÞƁƊƘƳ`),
  script('Cyrl', 'Cyrillic', 'АӘБВГҐҒДЂЕЁЄЖҖЗЅИІЇЙЈКҚЛЉМНҢЊОӨПРСТЋУЎҮҰФХҲҺЦЧҶЏШЩЪЫЬЭЮЯ'),
  script('Armn', 'Armenian', lettersBetween(0x531, 0x556)),
  script('Geor', 'Georgian', lettersBetween(0x10d0, 0x10f0)),
  script(
    'Arab',
    'Arabic',
    `${lettersBetween(0x621, 0x63a)}${lettersBetween(0x641, 0x64a)}پچژکگیٹڈڑںھہے`,
    true,
  ),
  script('Deva', 'Devanagari', lettersBetween(0x905, 0x939)),
  script('Beng', 'Bengali', lettersBetween(0x985, 0x9ce)),
  script('Guru', 'Gurmukhi', lettersBetween(0xa05, 0xa5c)),
  script('Gujr', 'Gujarati', lettersBetween(0xa85, 0xab9)),
  script('Taml', 'Tamil', lettersBetween(0xb83, 0xbb9)),
  script('Telu', 'Telugu', lettersBetween(0xc05, 0xc39)),
  script('Knda', 'Kannada', lettersBetween(0xc85, 0xcb9)),
  script('Mlym', 'Malayalam', `${lettersBetween(0xd05, 0xd39)}${lettersBetween(0xd7a, 0xd7f)}`),
  script('Thai', 'Thai', `${lettersBetween(0xe01, 0xe45)}ำ`),
  script('Hrkt', 'Kana', `${lettersBetween(0x3041, 0x3093)}${lettersBetween(0x30a1, 0x30f3)}`),
  // A Hangul syllable decomposes, so it opens with its first consonant.
  script('Hang', 'Hangul', lettersBetween(0x1100, 0x1112)),
];
