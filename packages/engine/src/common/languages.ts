export interface Language {
  code: string;
  name: string;
  /** The keyboard, in alphabetical order. */
  letters: string;
  /** Accented letters that the language uses, which get their own keys when accents are strict. */
  accented?: string;
  /** Base letters that Unicode does not give, or gives wrongly for this language. */
  bases?: Record<string, string>;
  /** Letters that are written as two. */
  spelledOut?: Record<string, string>;
  rightToLeft?: boolean;
}

const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const LIGATURES = { Œ: 'OE', Æ: 'AE' };

export const LANGUAGES: readonly Language[] = [
  { code: 'en', name: 'English', letters: LATIN, spelledOut: LIGATURES },
  { code: 'es', name: 'Spanish', letters: 'ABCDEFGHIJKLMNÑOPQRSTUVWXYZ', accented: 'ÁÉÍÓÚÜ' },
  { code: 'ca', name: 'Catalan', letters: 'ABCÇDEFGHIJKLMNOPQRSTUVWXYZ', accented: 'ÀÈÉÍÏÒÓÚÜ' },
  { code: 'fr', name: 'French', letters: LATIN, accented: 'ÀÂÇÉÈÊËÎÏÔÙÛÜŸ', spelledOut: LIGATURES },
  { code: 'de', name: 'German', letters: `${LATIN}ÄÖÜß` },
  { code: 'it', name: 'Italian', letters: LATIN, accented: 'ÀÈÉÌÒÓÙ' },
  { code: 'pt', name: 'Portuguese', letters: LATIN, accented: 'ÁÀÂÃÇÉÊÍÓÔÕÚ' },
  { code: 'nl', name: 'Dutch', letters: LATIN, accented: 'ÄÉÈËÏÖÜ' },
  { code: 'nb', name: 'Norwegian', letters: `${LATIN}ÆØÅ`, accented: 'ÉÈÊÓÒÔ' },
  { code: 'da', name: 'Danish', letters: `${LATIN}ÆØÅ`, accented: 'É' },
  { code: 'sv', name: 'Swedish', letters: `${LATIN}ÅÄÖ`, accented: 'É' },
  { code: 'pl', name: 'Polish', letters: 'AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ' },
  { code: 'hu', name: 'Hungarian', letters: 'AÁBCDEÉFGHIÍJKLMNOÓÖŐPQRSTUÚÜŰVWXYZ' },
  {
    code: 'tr',
    name: 'Turkish',
    letters: 'ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ',
    accented: 'ÂÎÛ',
    bases: { Î: 'İ' },
  },
  { code: 'ru', name: 'Russian', letters: 'АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ' },
  { code: 'el', name: 'Greek', letters: 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ', accented: 'ΆΈΉΊΪΌΎΫΏ' },
  {
    code: 'he',
    name: 'Hebrew',
    letters: 'אבגדהוזחטיכלמנסעפצקרשת',
    bases: { ך: 'כ', ם: 'מ', ן: 'נ', ף: 'פ', ץ: 'צ' },
    rightToLeft: true,
  },
];

/** The plain letters of a block of Unicode: those that are not another letter with a mark. */
function lettersBetween(first: number, last: number): string {
  const block = Array.from({ length: last - first + 1 }, (_, index) => String.fromCharCode(first + index));
  return block
    .filter((letter) => /[\p{LC}\p{Lo}]/u.test(letter) && letter.normalize('NFKD') === letter)
    .join('');
}

function script(tag: string, name: string, letters: string, rightToLeft = false): Language {
  return { code: `und-${tag}`, name: `${name} script`, letters, rightToLeft };
}

/** Keyboards for lists in a language that has no table. Each is fixed, so it tells nothing about a list. */
export const SCRIPTS: readonly Language[] = [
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

const ALIASES: Record<string, string> = { no: 'nb', nn: 'nb', iw: 'he' };

/** Finds a language or a script by its code, in any case and with any region: `pt-BR`, `de_DE`. */
export function findLanguage(code: string): Language | undefined {
  const tag = code.toLowerCase().replaceAll('_', '-');
  const [primary = ''] = tag.split('-');
  const wanted = ALIASES[primary] ?? primary;
  return (
    LANGUAGES.find((language) => language.code === wanted) ??
    SCRIPTS.find((language) => language.code.toLowerCase() === tag)
  );
}
