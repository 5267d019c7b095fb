import { nameKey } from '../../letters/names.ts';
import { blanksOf, type Standing } from '../../round/round.ts';

/** One person's go at a challenge. */
interface Try extends Pick<Standing, 'status' | 'board' | 'wrong' | 'misses'> {
  name: string;
  /** A second try: the player's browser knew of a first, or they said so. */
  again?: true;
}

export interface NumberedTry extends Try {
  number: number;
}

const ORDER = { won: 0, guessing: 1, lost: 2 };

/** Takes the newest first, so counting from the end gives each a number that stays. A second Sam is "Sam 2". */
export function numberTries(tries: readonly Try[]): NumberedTry[] {
  const counts = new Map<string, number>();
  return tries.toReversed().map((each, number) => {
    if (each.again) return { ...each, number };
    const count = (counts.get(nameKey(each.name)) ?? 0) + 1;
    counts.set(nameKey(each.name), count);
    return { ...each, number, name: count > 1 ? `${each.name} ${count}` : each.name };
  });
}

/** Best first: by how far they got, then by misses. Whoever has seen the answer comes after the rest. */
export function rankTries(tries: readonly Try[]): NumberedTry[] {
  const blanksLeft = ({ status, board }: Try) => (status === 'won' ? 0 : blanksOf(board));
  return numberTries(tries).sort(
    (a, b) =>
      Number(Boolean(a.again)) - Number(Boolean(b.again)) ||
      ORDER[a.status] - ORDER[b.status] ||
      blanksLeft(a) - blanksLeft(b) ||
      a.misses - b.misses,
  );
}
