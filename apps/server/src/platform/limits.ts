import { HOMEWORK, KEYRING, OWN_LISTS } from '@hangman/protocol';

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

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
  /** Lists of a report's hard words. */
  wordSets: 200_000,
  classes: 50_000,
  /** Those with no class. */
  learners: 200_000,
  keyrings: 200_000,
  keyringBytes: 2 ** 30,
  connections: 20_000,
  connectionsPerAddress: 4_000,
  /** Past that only seats and projectors connect, and up to this many, so that no address takes a whole node. */
  connectionsPerAddressAtMost: 15_000,
  /** On one seat, or with one room's projector pass. */
  connectionsPerSeat: 16,
  spectators: 2_000,
  /** Messages waiting for a client that has stopped reading. */
  unsentMessages: 500,
  /** Changes waiting their turn in one room. */
  roomQueue: 500,
  /** One address's jobs that wait for one of the solver's threads. */
  thinkingQueue: 1_000,
  /** The time for one job there, not counting its waits. */
  thinkingMilliseconds: 30_000,
  /** A thread's heap. */
  thinkingMegabytes: 768,
  /** What each thread keeps of lists and of its work on them. The suspect's has room for every language. */
  thinkingCacheMegabytes: { dealing: 48, judge: 96, suspect: 416, slow: 192, bulky: 160 },
  lists: 50_000,
  /** As stored, compressed. Replaced versions that rounds still need may take a tenth more. */
  listBytes: 2 * 2 ** 30,
  /** One address's readings and edits that wait their turn on a node, and the bytes of their files. */
  listQueue: 500,
  uploadsHeld: 50 * 2 ** 20,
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
  /** The room of finished homework, whose results are all in its report. */
  handedIn: HOUR,
  challenge: 90 * DAY,
  list: OWN_LISTS.keptDays * DAY,
  report: HOMEWORK.keptDays * DAY,
  keyring: KEYRING.keptDays * DAY,
  /** Their code is carried by a private link. */
  learner: KEYRING.keptDays * DAY,
} as const;

/** What is overdue goes only after this much more time by the wall clock, and with a server running. */
export const GRACE = { wall: 14 * DAY, running: DAY } as const;

/** Those by address leave room for a school of 1,000 behind one, each starting three games in ten minutes. */
export const RATE_LIMITS = {
  // By seat, or by connection for a spectator
  command: { points: 300, duration: 10 },
  chat: { points: 12, duration: 10 },
  /** The events `rate`, which asks how hard a phrase is, and `read`. */
  rate: { points: 40, duration: 10 },
  // By address
  create: { points: 4_000, duration: 600 },
  join: { points: 6_000, duration: 600 },
  seatRequest: { points: 3_000, duration: 600 },
  games: { points: 6_000, duration: 60 },
  wrongCode: { points: 1_000, duration: 600 },
  review: { points: 3_000, duration: 60 },
  challengeRating: { points: 6_000, duration: 60 },
  upload: { points: 3_000, duration: 600 },
  report: { points: 12_000, duration: 60 },
  newLearner: { points: 1_500, duration: 600 },
  newKeyring: { points: 1_500, duration: 600 },
  keyring: { points: 6_000, duration: 60 },
  // A list is previewed as it is typed.
  listWork: { points: 15_000, duration: 60 },
} as const;

/** What is left when a neighbour has used up a limit by address. Each counts apart for each limit. */
export const RESERVES = {
  /** Opening a class or a race, or setting homework; by address. */
  lesson: { points: 200, duration: 600 },
  /** Starting homework; by address. */
  homework: { points: 1_000, duration: 600 },
  /** Coming into a room; by room. */
  room: { points: 200, duration: 600 },
  /** By token, key or pass. */
  holder: { points: 120, duration: 60 },
  /** New rooms and homework; by pupil, or by a list's key. */
  maker: { points: 10, duration: 600 },
} as const;

/** How an address is answered after too many wrong codes. Times are in milliseconds. */
export const CODE_LINE = { pause: 500, longestWait: 5_000, addresses: 10_000 } as const;
