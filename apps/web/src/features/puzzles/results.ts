import { alphabetOf, blanksOf, lettersOf, numberTries, type Problem } from '@hangman/engine';
import type { ChallengeResult, ChallengeResults } from '@hangman/protocol';
import { useEffect, useState } from 'react';
import { announce } from '../../lib/announce.ts';
import { api, problemOf } from '../../lib/api.ts';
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

const isFinal = ({ code }: Problem) => code === 'wrong_key' || code === 'unknown_challenge';

/** A challenge's results, kept fresh while the page can be seen. A failure leaves the last ones in place. */
export function useResults(id: string, key: string) {
  const [state, setState] = useState<{ challenge?: ChallengeResults; problem?: Problem }>({});
  useEffect(() => {
    let challenge: ChallengeResults | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let stopped = false;
    async function load() {
      const latest = await api<ChallengeResults>(`challenges/${id}/results`, { key });
      if (challenge && !stopped) announceEndings(challenge, latest);
      challenge = latest;
    }
    async function refresh() {
      const problem =
        document.hidden && challenge ? undefined : await load().then(() => undefined, problemOf);
      if (stopped) return;
      if (problem && isFinal(problem)) return setState({ problem });
      setState({ challenge, problem });
      timer = setTimeout(refresh, REFRESH_MS);
    }
    void refresh();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [id, key]);
  return state;
}
