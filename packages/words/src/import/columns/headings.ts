import { CORE_LANGUAGES, findLanguage } from '@hangman/engine';

/** `weak` is the phrase unless another column is; `label` shows that a row is a header and nothing more. */
type Meaning = 'phrase' | 'weak' | 'clue' | 'category' | 'skip' | 'label';

// Lower case, without accents.
const WORDS: Record<Meaning, string> = {
  phrase: `word phrase term entry entries answer vocabulary vocab spelling puzzle solution secret headword lemma
    palabra frase termino respuesta vocabulario paraula mot terme reponse vocabulaire expression wort worter
    begriff vokabel vokabeln losung losungswort antwort parola parole palavra termo resposta woord woorden
    ord ordet glose gloser uttrykk svar sana słowo słowa słowko wyraz hasło slovo szo szavak kelime kelimeler
    sozcuk слово слова фраза ответ термин λεξη λεξεις φραση מילה מילים ביטוי كلمة الكلمة`,
  weak: 'name text title item value front nombre nom nome naam navn namn',
  clue: `clue hint definition meaning description translation question explanation tip comment back
    pista definicion significado descripcion traduccion pregunta indice sens traduction hinweis tipp bedeutung
    beschreibung ubersetzung erklarung frage indizio definizione suggerimento traduzione dica definicao
    traducao aanwijzing betekenis omschrijving vertaling ledetrad forklaring betydning oversettelse ledtrad
    vihje podpowiedz wskazowka definicja znaczenie opis tłumaczenie napoveda jelentes segitseg ipucu anlam
    подсказка определение значение описание перевод вопрос підказка υποδειξη βοηθεια ορισμος רמז הגדרה تلميح`,
  category: `category categories topic theme subject group unit week lesson list section
    categoria tema grupo categorie sujet kategorie thema gruppe onderwerp kategori emne kategoria temat konu
    категория тема категорія κατηγορια θεμα קטגוריה נושא`,
  skip: 'no nr num number id n numero nummer lp date difficulty level length letters score points example note count frequency freq rank pos',
  label: 'country capital city state author animal type reading pronunciation romanisation romanization',
};

const MEANINGS = new Map(
  (Object.keys(WORDS) as Meaning[]).flatMap((meaning) =>
    WORDS[meaning].split(/\s+/).map((word) => [word, meaning] as const),
  ),
);
const QUALIFIER =
  /^(the|your|my|key|new|target|secret|hidden|sight|spelling|vocab|vocabulary|hangman|short)$/;
const LONGEST_HEADING = 40;

function wordsOf(heading: string): string[] {
  const plain = heading
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .normalize('NFKD')
    .replace(/\p{M}|\(.*\)|\[.*\]/gu, '')
    .toLowerCase();
  return (plain.match(/\p{L}+/gu) ?? []).filter((word) => word !== 'or');
}

const OTHER_LANGUAGES =
  'ar bg cs cy et eu fa fi ga gl hi hr hy is ja ka ko la lt lv no pa ro sk sl sq sr sw th uk ur vi zh';
let languageCodes: Map<string, string> | undefined;

/** The code of each language by its one-word name, in its own tongue and in those of the game. */
function codesByName(): Map<string, string> {
  const own = CORE_LANGUAGES.map(({ code }) => code);
  const codes = [...own, ...OTHER_LANGUAGES.split(' ')];
  const namers = own.map((tongue) => new Intl.DisplayNames(tongue, { type: 'language' }));
  const names = codes.flatMap((code) =>
    [...namers, new Intl.DisplayNames(code, { type: 'language' })].map(
      (namer) => [wordsOf(namer.of(code) ?? '').join(' '), code] as const,
    ),
  );
  return new Map(names);
}

function languageCalled(word: string): string | undefined {
  languageCodes ??= codesByName();
  if (word.length !== 2) return languageCodes.get(word);
  // Many other codes are words too: be, hi, is, so.
  return CORE_LANGUAGES.find((language) => language === findLanguage(word))?.code;
}

/** The language that a heading names: `Italian`, `Deutsch`, `sv`, `French word`, `Word (French)`. */
export function languageOf(heading: string): string | undefined {
  const words = meaningOf(heading) ? wordsOf(heading.replace(/[()[\]]/g, ' ')) : [];
  return words.map((word) => !MEANINGS.has(word) && languageCalled(word)).find(Boolean) || undefined;
}

function lookUp(word: string): Meaning | undefined {
  const known = MEANINGS.get(word) ?? (word.length > 3 ? MEANINGS.get(word.replace(/s$/, '')) : undefined);
  return known ?? (languageCalled(word) ? 'label' : undefined);
}

/** What a column with this heading holds: `Word`, `Spelling words`, `Clue (optional)`, `Wort:`. */
export function meaningOf(heading: string): Meaning | undefined {
  const trimmed = heading.trim();
  if (trimmed.length > LONGEST_HEADING || /^\d/.test(trimmed)) return undefined;
  if (/^[#№]$/.test(trimmed)) return 'skip';
  const words = wordsOf(trimmed);
  while (words.length > 1 && QUALIFIER.test(words[0] ?? '')) words.shift();
  const meanings = words.map(lookUp);
  if (meanings.includes(undefined) || words.length > 2) return undefined;
  const [first, second] = meanings;
  // "Word list" and "English word" hold the phrase; "word length" and "word meaning" do not.
  if (words[1] === 'list' || second === 'weak' || second === undefined) return first;
  return words[1] === 'type' ? 'skip' : second === 'label' ? first : second;
}
