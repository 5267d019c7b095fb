import { nameKey } from '../../letters/names.ts';
import { blanksOf, type Standing } from '../../round/round.ts';

/** One person's go at a challenge. */
interface Try extends Pick<Standing, 'status' | 'board' | 'wrong' | 'misses'> {
  name: string;
  again?: true;
}

export interface NumberedTry extends Try {
  number: number;
  /** Why it is not a first try: the player's browser said so, or the name has played before. */
  repeat?: 'again' | 'name';
}

const ORDER = { won: 0, guessing: 1, lost: 2 };

/** Takes the newest first, so counting from the end gives each player a number that stays. */
export function numberTries(tries: readonly Try[]): NumberedTry[] {
  const names = new Set<string>();
  return tries.toReversed().map((each, number) => {
    const known = names.has(nameKey(each.name));
    names.add(nameKey(each.name));
    if (each.again) return { ...each, number, repeat: 'again' };
    return { ...each, number, repeat: known ? 'name' : undefined };
  });
}

/** Best first: by how far they got, then by misses. Whoever may have seen the answer comes after the rest. */
export function rankTries(tries: readonly Try[]): NumberedTry[] {
  const blanksLeft = ({ status, board }: Try) => (status === 'won' ? 0 : blanksOf(board));
  return numberTries(tries).sort(
    (a, b) =>
      Number(Boolean(a.repeat)) - Number(Boolean(b.repeat)) ||
      ORDER[a.status] - ORDER[b.status] ||
      blanksLeft(a) - blanksLeft(b) ||
      a.misses - b.misses,
  );
}
