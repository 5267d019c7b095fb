import { randomInt } from 'node:crypto';
import { DEFAULT_SETTINGS } from '@hangman/engine';
import type { dailySchema, Seating } from '@hangman/protocol';
import { dailyWords } from '@hangman/words';
import type { z } from 'zod';
import { refusal } from '../platform/refusals.ts';
import type { RoomFactory } from '../rooms/factory.ts';
import type { PuzzleStore } from './store.ts';

const SETTINGS = { ...DEFAULT_SETTINGS, list: 'english-easy' };
const HOUR = 3_600_000;

/** Time zones run from 12 hours behind UTC to 14 ahead. */
function isTodaySomewhere(date: string): boolean {
  const dateAt = (offset: number) => new Date(Date.now() + offset * HOUR).toISOString().slice(0, 10);
  return dateAt(-12) <= date && date <= dateAt(14);
}

/** Drawn at random on the day and stored, so that nothing in the source foretells it. */
function pickWord(recent: string[]): string {
  const fresh = dailyWords().filter((word) => !recent.includes(word));
  return fresh[randomInt(fresh.length)] ?? '';
}

/** One word a day for everyone, which each plays in a room of their own. */
export class Daily {
  constructor(
    private readonly store: PuzzleStore,
    private readonly roomFactory: RoomFactory,
  ) {}

  async play({ name, date, picture = SETTINGS.picture }: z.infer<typeof dailySchema>): Promise<Seating> {
    if (!isTodaySomewhere(date)) throw refusal('wrong_date', date);
    const entry = { phrase: await this.store.daily(date, pickWord) };
    const puzzle = { kind: 'daily', date, id: date } as const;
    return this.roomFactory.createPuzzle(name, { ...SETTINGS, picture }, { entry, puzzle });
  }
}
