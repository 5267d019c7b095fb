import { CLDR_TABLE } from './cldr-table.ts';
import { LATIN } from './core.ts';
import type { Language } from './language.ts';

type Traits = Partial<Language>;

const ANY_MARK = /(?!\p{VS})\p{M}/u;
const WITH_SIGNS: Traits = { telling: ANY_MARK };

/** Each letter of a string opens with the key that the string stands under. */
function under(groups: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(groups).flatMap(([key, letters]) => [...letters].map((letter) => [letter, key])),
  );
}

// CLDR lists Japanese and Korean by the thousand, as characters and syllables. These are the letters in them.
const KANA: Traits & Pick<Language, 'letters'> = {
  script: 'Hrkt',
  letters: 'あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんー',
  accented: 'がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽゔぁぃぅぇぉっゃゅょ',
  bases: under({
    あ: 'ぁ',
    い: 'ぃゐ',
    う: 'ぅ',
    え: 'ぇゑ',
    お: 'ぉ',
    か: 'ゕ',
    け: 'ゖ',
    つ: 'っ',
    や: 'ゃ',
    ゆ: 'ゅ',
    よ: 'ょ',
    わ: 'ゎ',
  }),
  telling: /(?!\p{VS})\p{M}|[ぁぃぅぇぉゕゖっゃゅょゎゐゑ]/u,
};
const HANGUL = {
  script: 'Hang',
  letters: 'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ',
};

/** What CLDR does not say, by script and then by language. Most bases are one shape under several code points. */
const TRAITS: Record<string, Traits> = {
  Arab: { rightToLeft: true },
  Beng: WITH_SIGNS,
  Deva: WITH_SIGNS,
  Gujr: WITH_SIGNS,
  Guru: WITH_SIGNS,
  Knda: WITH_SIGNS,
  Mlym: { ...WITH_SIGNS, spelledOut: { 'ൌ': 'ൗ' } },
  Taml: WITH_SIGNS,
  Telu: WITH_SIGNS,
  Thai: { ...WITH_SIGNS, bases: { ๅ: 'า' } },
  Latn: { bases: under({ Đ: 'ÐƉ', Ə: 'Ǝ' }) },
  ar: { bases: under({ ا: 'ٱ', ك: 'ک', ه: 'ھہ', ي: 'ی' }) },
  fa: { bases: under({ ک: 'ك', ه: 'ھہە', ی: 'يى' }) },
  ur: { bases: under({ ک: 'ك', ہ: 'هۃة', ی: 'يى' }) },
  fo: { bases: { Đ: 'Ð' } },
  is: { bases: { Đ: 'Ð' } },
  ro: { bases: { Ş: 'Ș', Ţ: 'Ț' } },
  vi: { bases: under({ Ă: 'Ặ', Â: 'Ậ', Đ: 'Ð', Ê: 'Ệ', Ô: 'Ộ' }), telling: ANY_MARK },
  yo: { telling: ANY_MARK },
};

function withTraits(language: Language): Language {
  const whole = { ...language, ...TRAITS[language.script ?? ''], ...TRAITS[language.code] };
  const bases = Object.entries(whole.bases ?? {}).filter(([, key]) => whole.letters.includes(key));
  return { ...whole, bases: Object.fromEntries(bases) };
}

export const DERIVED_LANGUAGES: readonly Language[] = [
  ...CLDR_TABLE.split('\n').map((row) => {
    const [code = '', name = '', script, letters = '', accented] = row.split('|');
    return withTraits({ code, name, script, letters, accented: accented || undefined });
  }),
  { code: 'ja', name: 'Japanese', ...KANA },
  { code: 'ko', name: 'Korean', ...HANGUL },
];

/** The keys of a script's languages and some rarer letters, in Unicode's order with the signs last. */
function pooled(script: string, rare = ''): string {
  const own = DERIVED_LANGUAGES.filter((language) => language.script === script);
  const keys = [...new Set(own.map(({ letters }) => letters).join('') + rare)].sort();
  const isSign = (key: string) => Number(/[\p{M}ะาำเ-ไฯ]/u.test(key));
  return keys.sort((a, b) => isSign(a) - isSign(b)).join('');
}

function script(tag: string, name: string, letters: string, traits?: Traits): Language {
  const language = withTraits({ code: `und-${tag}`, name: `${name} script`, script: tag, letters });
  return { ...language, rightToLeft: tag === 'Arab', ...traits };
}

/** Keyboards for lists in a language that has no table. Each is fixed, so it tells nothing about a list. */
export const SCRIPTS: readonly Language[] = [
  script('Latn', 'Latin', `${LATIN}ÆĐƏƐĦŁŊŒØƆßŦÞƁƊƘƳ`),
  script('Cyrl', 'Cyrillic', 'АӘБВГҐҒДЂЕЁЄЖҖЗЅИІЇЙЈКҚЛЉМНҢЊОӨПРСТЋУЎҮҰФХҲҺЦЧҶЏШЩЪЫЬЭЮЯ'),
  script('Armn', 'Armenian', pooled('Armn')),
  script('Geor', 'Georgian', pooled('Geor')),
  // In the middle of a word Persian's ی is Arabic's ي, and at the end it is ى. So one key opens all three.
  script('Arab', 'Arabic', 'ءابپةتٹثجچحخدڈذرڑزژسشصضطظعغفقكگلمنںهويے', {
    bases: under({ ا: 'ٱ', ة: 'ۃ', ك: 'ک', ه: 'ھہە', ي: 'یى' }),
    telling: /[ىھ]/,
  }),
  script('Deva', 'Devanagari', pooled('Deva', 'ऌऍऎऒ')),
  script('Beng', 'Bengali', pooled('Beng', 'ঌঽৰৱ')),
  script('Guru', 'Gurmukhi', pooled('Guru')),
  script('Gujr', 'Gujarati', pooled('Gujr', 'ઌ')),
  script('Taml', 'Tamil', pooled('Taml', 'ஶ')),
  script('Telu', 'Telugu', pooled('Telu', 'ఌఴ')),
  script('Knda', 'Kannada', pooled('Knda', 'ಌ')),
  script('Mlym', 'Malayalam', pooled('Mlym', 'ഌഩൿ')),
  script('Thai', 'Thai', pooled('Thai')),
  script('Hrkt', 'Kana', KANA.letters, KANA),
  script('Hang', 'Hangul', HANGUL.letters),
];
