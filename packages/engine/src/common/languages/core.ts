import type { Language } from './language.ts';

export const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const LIGATURES = { Œ: 'OE', Æ: 'AE' };

/** The alphabets that are written out here and not derived. Stored rounds depend on every key of them. */
export const CORE_LANGUAGES: readonly Language[] = [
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
