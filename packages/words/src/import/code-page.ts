import iconv from 'iconv-lite';
import { best, chanceOf, lowerLetters } from './frequencies.ts';

/** Each with the languages written in it, and a handicap for how seldom it is met. */
const CODE_PAGES = [
  { name: 'windows-1252', languages: 'en es fr de it pt nl ca nb da sv is', handicap: 0 },
  { name: 'windows-1250', languages: 'pl cs hu hr ro', handicap: 3 },
  { name: 'windows-1251', languages: 'ru uk', handicap: 2 },
  { name: 'windows-1253', languages: 'el', handicap: 3 },
  { name: 'windows-1254', languages: 'tr', handicap: 3 },
  { name: 'windows-1255', languages: 'he', handicap: 4 },
  { name: 'windows-1256', languages: 'ar', handicap: 4 },
  { name: 'windows-1257', languages: 'lt', handicap: 6 },
  { name: 'windows-874', languages: 'th', handicap: 6 },
  { name: 'macintosh', languages: 'en es fr de it pt nl ca nb da sv', handicap: 3 },
  { name: 'iso-8859-2', languages: 'pl cs hu hr ro', handicap: 4 },
  { name: 'iso-8859-15', languages: 'fr', handicap: 3 },
  { name: 'koi8-r', languages: 'ru', handicap: 4 },
  { name: 'cp850', languages: 'en es fr de it pt nl ca nb da sv', handicap: 5 },
  { name: 'cp866', languages: 'ru', handicap: 5 },
  { name: 'shift_jis', languages: 'ja', handicap: 6 },
  { name: 'euc-kr', languages: 'ko', handicap: 6 },
  { name: 'gbk', languages: 'zh', handicap: 6 },
];

/** What a wrong code page makes of a word, with the cost of each occurrence. */
const ODDITIES: [RegExp, number][] = [
  [/[\p{Cc}\p{Co}\uFFFD]/gu, 25],
  [/[^\p{ASCII}\p{L}\p{M}]/gu, 4],
  [/[^\p{ASCII}\p{L}\p{M}\s‘’“”„«»–—…•¡¿€£°、。]/gu, 7],
  [/\p{L}[^\p{ASCII}\p{L}\p{M}’–—·、。]\p{L}/gu, 6],
  [/\p{L}[‘„«•¡¿£]|[”…°]\p{L}/gu, 6],
  [/\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}/gu, 7],
  [/\p{Lu}+/gu, 1],
  [/[ςךםןףץة]\p{L}|[σכמנצ](?!\p{L})/gu, 7],
  [/(?<!\p{L})[ьъыЬЪЫ\p{M}]/gu, 6],
  [/[ªºµƒˆˇ†‡‰]|\p{Ll}–\p{Ll}/gu, 5],
  // An apostrophe that belongs to no contraction is the í of a Mac.
  [/(?<=\p{L}{2})(?<!qu|ll|un)’(?!(?:[stdm]|ll|re|ve)(?!\p{L}))\p{Ll}/gu, 4],
];

const SAMPLE_WORDS = 400;
const LONGEST_SAMPLE = 80;
// No byte below this is ever the second half of a character, so it is safe to cut there.
const FIRST_WORD_BYTE = 0x40;

/** The first words that have a byte beyond ASCII, between spaces. */
function sampleOf(bytes: Uint8Array): Buffer {
  const sample: number[] = [];
  let words = 0;
  let start = 0;
  let telling = false;
  for (let at = 0; at <= bytes.length && words < SAMPLE_WORDS; at++) {
    const byte = bytes[at] ?? 0;
    if (byte >= 0x80) telling = true;
    if (byte >= FIRST_WORD_BYTE && !(telling && at - start >= LONGEST_SAMPLE)) continue;
    if (telling) {
      sample.push(...bytes.subarray(Math.max(start, at - LONGEST_SAMPLE), at + 1), 0x20);
      words++;
    }
    start = at + 1;
    telling = false;
  }
  return Buffer.from(sample.map((byte) => Math.max(byte, 0x20)));
}

/**
 * The code page in which the bytes look most like words of some language. Detectors made for running
 * text fail on a list of ten words, where letter frequencies and the shapes of words still tell.
 */
export function guessCodePage(bytes: Uint8Array): string {
  const sample = sampleOf(bytes);
  // Only old Macs end a line with CR alone.
  const favoured = bytes.includes(0x0d) && !bytes.includes(0x0a) ? 'macintosh' : undefined;
  const page = best(CODE_PAGES, ({ name, languages, handicap }) => {
    const text = iconv.decode(sample, name);
    const letters = lowerLetters(text);
    const oddness = ODDITIES.reduce(
      (sum, [oddity, cost]) => sum + (text.match(oddity)?.length ?? 0) * cost,
      0,
    );
    return (
      Math.max(...languages.split(' ').map((code) => chanceOf(letters, code))) -
      oddness -
      (name === favoured ? -handicap : handicap)
    );
  });
  return page?.name ?? 'windows-1252';
}
