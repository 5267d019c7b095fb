// Unicode has each letter as an initial, a vowel or a final, in these orders, and once more standing alone.
const INITIALS = [...'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ'];
const VOWELS = [...'ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ'];
const FINALS =
  'ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ'.split(
    ' ',
  );
// Two of the pairs that stand alone decompose to an old initial and not to a final.
const OLD_INITIALS: Record<string, string> = { '\u111a': 'ㄹㅎ', '\u1121': 'ㅂㅅ' };

/** The letters of a syllable as they stand alone: 닭 is ㄷㅏㄹㄱ. Nothing, for what is not today's Hangul. */
export function jamoOf(written: string): string[] | undefined {
  const letters = [...written.normalize('NFKD').replace(/\p{M}/gu, '')].map((jamo) => {
    const code = jamo.charCodeAt(0);
    return INITIALS[code - 0x1100] ?? VOWELS[code - 0x1161] ?? FINALS[code - 0x11a8] ?? OLD_INITIALS[jamo];
  });
  return letters.length > 0 && letters.every(Boolean) ? [...letters.join('')] : undefined;
}
