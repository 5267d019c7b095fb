import type { Action, SeatRole } from '@hangman/engine';

/** The connections of one room, to whichever server. */
export interface Table {
  /** Resolves once the command is done, with the moment at which the other player saw it. */
  send(by: SeatRole, action: Action, round: number): Promise<number>;
  /** The board as each viewer last saw it. */
  boards(): string[];
  close(): void;
}

/** With two addresses, the judge and the suspect are on different nodes. */
export type OpenTable = (urls: string[], spectators: number) => Promise<Table>;

export const OTHER = { judge: 'suspect', suspect: 'judge' } as const;

/** Runs `make` for each index, a few at a time so that no listen queue overflows. */
export async function several<T>(count: number, make: (index: number) => Promise<T>): Promise<T[]> {
  const made: T[] = [];
  let next = 0;
  async function work(): Promise<void> {
    for (let index = next++; index < count; index = next++) made[index] = await make(index);
  }
  await Promise.all(Array.from({ length: Math.min(count, 50) }, work));
  return made;
}
