import { HOMEWORK, KEYRING, OWN_LISTS } from '@hangman/protocol';

const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** Caps. Those on connections count for each node. */
export const CAPS = {
  messageBytes: 16 * 1024,
  rooms: 200_000,
  challenges: 200_000,
  /** Results shown for a challenge. */
  challengers: 5_000,
  /** Finished rounds kept for a room. */
  rounds: 100,
  assignments: 50_000,
  /** Starts of one piece of homework. */
  pupils: 500,
  /** Rounds in the report of a class or a race. */
  lessonRounds: 500,
  /** Homework's words, and words to play again. */
  wordSets: 200_000,
  keyrings: 200_000,
  keyringBytes: 2 ** 30,
  connections: 20_000,
  connectionsPerAddress: 1_500,
  connectionsPerSeat: 16,
  spectators: 2_000,
  /** Messages waiting for a client that has stopped reading. */
  unsentMessages: 500,
  /** Changes waiting their turn in one room. */
  roomQueue: 500,
  thinkingQueue: 500,
  lists: 50_000,
  /** As stored: compressed, and with the replaced versions that are still kept. */
  listBytes: 2 * 2 ** 30,
  /** Readings and edits waiting their turn on one node, and the bytes of their files. */
  listQueue: 500,
  uploadsHeld: 100 * 2 ** 20,
  /** The time and the heap for one reading or edit. */
  listMilliseconds: 30_000,
  listMegabytes: 512,
};

export type Caps = typeof CAPS;

/** The most that one uploaded list holds. Its characters are those of its phrases, clues and categories. */
export const OWN_LIST_SIZE = { entries: OWN_LISTS.entries, characters: 10_000_000 } as const;

/** How long each is kept after its last use. */
export const KEPT = {
  room: 7 * DAY,
  /** A room in which two people duel. */
  duel: 90 * DAY,
  challenge: 90 * DAY,
  list: OWN_LISTS.keptDays * DAY,
  report: HOMEWORK.keptDays * DAY,
  keyring: KEYRING.keptDays * DAY,
} as const;

/** Those by address leave room for three classes of 40 behind one. */
export const RATE_LIMITS = {
  // By seat, or by connection for a spectator
  command: { points: 300, duration: 10 },
  chat: { points: 12, duration: 10 },
  /** The `rate` event, which asks how hard a phrase is. */
  rate: { points: 40, duration: 10 },
  // By address
  create: { points: 1_200, duration: 600 },
  join: { points: 1_200, duration: 600 },
  seatRequest: { points: 240, duration: 600 },
  games: { points: 1_200, duration: 60 },
  wrongCode: { points: 600, duration: 600 },
  review: { points: 1_200, duration: 60 },
  challengeRating: { points: 1_200, duration: 60 },
  upload: { points: 600, duration: 600 },
  report: { points: 6_000, duration: 60 },
  newKeyring: { points: 600, duration: 600 },
  keyring: { points: 3_000, duration: 60 },
  // A list is previewed as it is typed.
  listWork: { points: 15_000, duration: 60 },
} as const;
