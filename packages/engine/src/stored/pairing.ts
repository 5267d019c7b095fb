/** Why a player lost a match before its end. */
export interface Forfeit {
  player: number;
  reason: 'left' | 'time';
}

/** What a room of two strangers keeps beside its game. */
export interface Pairing {
  /** When its creator began to wait. Absent once the match has begun. */
  since?: number;
  /** Its creator is connected and alone, so a partner may be seated. */
  open?: true;
  /** The code of the room where its creator was given a partner. */
  movedTo?: string;
  /** When the room stops waiting at this `stage`. It is `spared` once for a lost connection. */
  clock?: { stage: string; due: number; spared?: true };
  forfeit?: Forfeit;
  /** The player who has asked for a rematch. */
  rematch?: number;
}
