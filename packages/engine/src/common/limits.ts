/** Lengths are in characters (code points, composed). */
export const LIMITS = {
  phrase: 120,
  name: 24,
  clue: 200,
  /** The other right answers of one entry. */
  alternatives: 8,
  chat: 300,
  misses: 25,
  suspects: 40,
  /** The suspects of a race. */
  racers: 100,
  teams: 8,
  furtherClues: 5,
  /** After so many in a round no miss is forgiven, so the round soon ends. */
  moves: 150,
} as const;

export const DEFAULT_MISSES = 6;
