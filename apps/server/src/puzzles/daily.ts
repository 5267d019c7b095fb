import { randomInt } from 'node:crypto';
import { DEFAULT_SETTINGS, everydayListOf } from '@hangman/engine';
import type { DailyResults, dailySchema, Seating } from '@hangman/protocol';
import { dailyWords } from '@hangman/words';
import type { z } from 'zod';
import { HOUR } from '../platform/limits.ts';
import { refusal } from '../platform/refusals.ts';
import type { RoomFactory } from '../rooms/factory.ts';
import type { DailyStore } from './daily-store.ts';

// A short list repeats sooner, as its last few unused words could be foretold.
const FEWEST_TO_DRAW_FROM = 30;

/** Time zones run from 12 hours behind UTC to 14 ahead. */
function isTodaySomewhere(date: string): boolean {
  const dateAt = (offset: number) => new Date(Date.now() + offset * HOUR).toISOString().slice(0, 10);
  return dateAt(-12) <= date && date <= dateAt(14);
}

/** Drawn at random on the day and stored, so that nothing in the source foretells it. */
function pickWord(words: string[], recent: string[]): string {
  const barred = recent.slice(0, Math.max(words.length - FEWEST_TO_DRAW_FROM, 0));
  const fresh = words.filter((word) => !barred.includes(word));
  return fresh[randomInt(fresh.length)] ?? '';
}

/** One word a day in each language, which each plays in a room of their own. */
export class Daily {
  constructor(
    private readonly store: DailyStore,
    private readonly roomFactory: RoomFactory,
  ) {}

  results({
    language = 'en',
    date,
  }: Pick<z.infer<typeof dailySchema>, 'language' | 'date'>): Promise<DailyResults> {
    return this.store.results(language, date);
  }

  async play(asked: z.infer<typeof dailySchema>): Promise<Seating> {
    const { name, date, picture = DEFAULT_SETTINGS.picture, language = 'en' } = asked;
    if (!isTodaySomewhere(date)) throw refusal('wrong_date', date);
    const phrase = await this.store.phrase(language, date, (recent) =>
      pickWord(dailyWords(language), recent),
    );
    const settings = { ...DEFAULT_SETTINGS, list: everydayListOf(language) ?? null, picture };
    const puzzle = { kind: 'daily', date, id: date } as const;
    return this.roomFactory.createPuzzle(name, settings, { entry: { phrase }, puzzle });
  }
}
