import { alphabetOf, blanksOf, lettersOf, numberTries } from '@hangman/engine';
import type { ChallengeResult, ChallengeResults } from '@hangman/protocol';
import { announce } from '../../lib/announce.ts';
import { useApi } from '../../lib/answers.ts';
import { text } from '../../locales/index.ts';

const words = text.challenge.results;
const REFRESH_MS = 4000;

export function countLetters({ phrase, language }: ChallengeResults): number {
  return lettersOf(phrase, alphabetOf(language)).length;
}

export function describeResult({ status, board, misses }: ChallengeResult, letters: number): string {
  if (status === 'won') return text.sharing.outcome({ won: true, misses });
  const found = letters - blanksOf(board);
  return status === 'lost' ? words.lost(found, letters) : words.guessing(found, letters, misses);
}

function announceEndings(before: ChallengeResults, after: ChallengeResults) {
  const earlier = numberTries(before.results);
  for (const result of numberTries(after.results)) {
    if (result.status !== (earlier[result.number]?.status ?? 'guessing'))
      announce(words.news(result.name, describeResult(result, countLetters(after))));
  }
}

/** A challenge's results, kept fresh while the page can be seen. A failure leaves the last ones in place. */
export function useResults(id: string, key: string) {
  const { value, problem } = useApi(
    'GET challenges/:id/results',
    { id, key },
    {
      every: REFRESH_MS,
      onValue: (latest, before) => before && announceEndings(before, latest),
    },
  );
  return { challenge: value, problem };
}
