const LOOK_ALIKES: Record<string, string> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  '@': 'a',
  $: 's',
  '!': 'i',
};

// A word with look-alikes in it. `!` and `*` count only inside one, as they also end sentences and mark stress.
const DISGUISED_WORD = /[\p{L}\d@$]+(?:[!*]+[\p{L}\d@$]+)*/gu;
// 455, 45s, 7th.
const NUMBER = /^\$?\d+\p{L}{0,2}$/u;

function wordsOf(text: string): string {
  return (text.match(/\p{L}+/gu) ?? []).join(' ');
}

function readLookAlikes(text: string): string {
  return text.replace(DISGUISED_WORD, (word) =>
    NUMBER.test(word) ? word : word.replace(/[\d@$!]/g, (sign) => LOOK_ALIKES[sign] ?? sign),
  );
}

function fillStars(text: string): string[] {
  if (!text.includes('*')) return [text];
  return [...'aiou'].map((vowel) => text.replace(/(?<=\p{L})\*(?=\p{L})/gu, vowel));
}

function joinSingleLetters(words: string): string {
  return words.replace(/(?<![^ ])\p{L}(?: \p{L}){2,}(?![^ ])/gu, (run) => run.replaceAll(' ', ''));
}

function shrinkRuns(words: string): string[] {
  return ['$1', '$1$1'].map((shorter) => words.replace(/(\p{L})\1{2,}/gu, shorter));
}

/** The ways to read folded text, each as words with single spaces: as written, and with disguises off. */
export function unmask(text: string): string[] {
  const plain = [...new Set([text, ...fillStars(readLookAlikes(text))])].map(wordsOf);
  const readings = [...new Set(plain)].flatMap((words) => [words, ...shrinkRuns(joinSingleLetters(words))]);
  return [...new Set(readings)];
}
