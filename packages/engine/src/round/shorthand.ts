import { lettersOf } from '../letters/spelling.ts';
import { alphabetFor, type Move, type Round, solves } from './round.ts';

// A race stores a hundred boards and is written at every guess, so a move is kept as little more than its letter.

/** `E` is a letter, `?E` a hint and `=zebra` a whole phrase. */
export function shorthandOf(move: Move): string {
  if (move.kind === 'solve') return `=${move.phrase}`;
  if (move.kind === 'forgive') throw new TypeError('No miss is forgiven on a private board.');
  return move.kind === 'hint' ? `?${move.letter}` : move.letter;
}

const replayed = new WeakMap<readonly string[], Round>();

/** A fresh round after these moves. The same moves give the same object, whose standing is then known. */
export function replay(fresh: Round, tried: readonly string[] | undefined): Round {
  if (!tried) return fresh;
  const known = replayed.get(tried);
  if (known) return known;
  const alphabet = alphabetFor(fresh);
  const letters = lettersOf(fresh.phrase, alphabet);
  const moves = tried.map((written): Move => {
    const rest = written.slice(1);
    if (written.startsWith('=')) return { kind: 'solve', phrase: rest, correct: solves(rest, fresh) };
    const letter = rest || written;
    return { kind: rest ? 'hint' : 'letter', letter, count: letters.split(letter).length - 1 };
  });
  const round = { ...fresh, moves };
  replayed.set(tried, round);
  return round;
}
