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
  connections: 20_000,
  connectionsPerAddress: 1_500,
  connectionsPerSeat: 16,
  spectators: 2_000,
  /** Messages waiting for a client that has stopped reading. */
  unsentMessages: 500,
  /** Changes waiting their turn in one room. */
  roomQueue: 500,
  thinkingQueue: 500,
};

export type Caps = typeof CAPS;

/** How long each is kept after its last use. */
export const KEPT = { room: 7 * DAY, challenge: 90 * DAY } as const;

/** Those by address leave room for three classes of 40 behind one. */
export const RATES = {
  // By seat, or by connection for a spectator
  command: { points: 300, duration: 10, what: 'moves' },
  chat: { points: 12, duration: 10, what: 'messages' },
  rate: { points: 40, duration: 10, what: 'ratings' },
  // By address
  create: { points: 1_200, duration: 600, what: 'new games' },
  join: { points: 1_200, duration: 600, what: 'requests to join' },
  wrongCode: { points: 600, duration: 600, what: 'wrong codes' },
  review: { points: 1_200, duration: 60, what: 'reviews' },
} as const;
