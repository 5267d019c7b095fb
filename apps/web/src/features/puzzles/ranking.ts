import { nameKey } from '@hangman/engine';
import type { ChallengeResult } from '@hangman/protocol';

export interface Ranked extends ChallengeResult {
  number: number;
  /** Why it is not a first try: the player's browser said so, or the name has played before. */
  repeat?: 'again' | 'name';
}

const ORDER = { won: 0, guessing: 1, lost: 2 };

export const blanksIn = (board: string) => board.split('_').length - 1;

/** The server sends the newest first, so counting from the end gives each player a number that stays. */
export function numbered(results: ChallengeResult[]): Ranked[] {
  const names = new Set<string>();
  return results.toReversed().map((result, number) => {
    const known = names.has(nameKey(result.name));
    names.add(nameKey(result.name));
    if (result.again) return { ...result, number, repeat: 'again' };
    return { ...result, number, repeat: known ? 'name' : undefined };
  });
}

/** Best first: by how far they got, then by misses. Whoever may have seen the answer comes after the rest. */
export function ranked(results: ChallengeResult[]): Ranked[] {
  const blanksLeft = ({ status, board }: Ranked) => (status === 'won' ? 0 : blanksIn(board));
  return numbered(results).sort(
    (a, b) =>
      Number(Boolean(a.repeat)) - Number(Boolean(b.repeat)) ||
      ORDER[a.status] - ORDER[b.status] ||
      blanksLeft(a) - blanksLeft(b) ||
      a.misses - b.misses,
  );
}
