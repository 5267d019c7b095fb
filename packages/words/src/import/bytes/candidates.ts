import iconv from 'iconv-lite';
import { likeliest } from './frequencies.ts';

const COMMONEST = 'windows-1252';
const WEAK_GUESS = 0.2;
const SAMPLE_BYTES = 20_000;
/** What no word has: a control, a sign such as ± or ¼, an accented capital within, four accents running, two scripts. */
const NO_WORD =
  /(?!\s)[\p{Cc}\uFFFD]|\p{L}(?![ -~°®™€´])[\p{S}\p{No}¿¡‡‰†¶§]|(?![ -~°´])[\p{S}\p{No}‡‰†¶]\p{L}|\p{L}[°®™€]\p{L}|\p{Ll}(?![A-Z])\p{Lu}|[À-ÿ]{4}|[a-z][^\P{L}\p{sc=Latin}]|[^\P{L}\p{sc=Latin}][a-z]/u;
/** Word processors type these by themselves. */
const TYPESET = /[‘’“”…£€°]/;
/** Letters that are twelve times as likely settle it, unless the detector leans the other way. */
const [CLEAR_LEAD, LEANING] = [Math.log(12), 1.1];

/** The words with letters beyond ASCII, and a few others to hint at the language. */
function tellingWords(text: string): string {
  const words = text.split(/[–—•]?\s/);
  const having = (wanted: boolean) => words.filter((word) => /\P{ASCII}/u.test(word) === wanted).join('');
  return having(true) + having(false).slice(0, 60);
}

/** Of the detector's encodings, those that stay in question: they make different words, and none is clearly likelier. */
export function inQuestion(bytes: Uint8Array, confidences: ReadonlyMap<string, number>): string[] {
  const from = Math.max(0, bytes.findIndex((byte) => byte >= 0x80) - 200) & ~3;
  const sample = bytes.subarray(from, from + SAMPLE_BYTES);
  // The end of a sample may cut a letter in two.
  const textIn = (name: string) =>
    iconv.decode(sample, name).slice(0, sample.length < SAMPLE_BYTES ? undefined : -1);
  const [[first, top] = [COMMONEST, 0]] = confidences;
  const typeset = TYPESET.test(textIn(COMMONEST));
  const lead = typeset ? [COMMONEST, first] : [first, COMMONEST];
  // The detector overlooks a list of kana.
  if (/[ぁ-ヶ]{2}/.test(textIn('shift_jis'))) lead.unshift('shift_jis');
  const all = [...lead, ...confidences.keys()]
    .map((name) => ({ name, text: textIn(name), confidence: confidences.get(name) ?? 0 }))
    .filter(({ text }, at, others) => others.findIndex((other) => other.text === text) === at);
  // Only Latin letters can be weighed, so a weak guess at another script rules nothing out.
  const least = top < WEAK_GUESS && /[^\P{L}\p{sc=Latin}]/u.test(textIn(first)) ? 0 : top / 2;
  const worded = all
    .filter(
      ({ name, text, confidence }) => (lead.includes(name) || confidence >= least) && !NO_WORD.test(text),
    )
    .map((each) => ({ ...each, chance: likeliest(tellingWords(each.text)) }));
  const isOutdone = (one: (typeof worded)[number]) =>
    !(typeset && one.name === COMMONEST) &&
    worded.some(
      ({ text, chance, confidence }) =>
        text.length === one.text.length &&
        chance > one.chance + CLEAR_LEAD &&
        confidence * LEANING >= one.confidence,
    );
  return (worded.length > 0 ? worded.filter((each) => !isOutdone(each)) : all).map(({ name }) => name);
}
