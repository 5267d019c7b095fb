import { readDataLines } from '../bundled-data.ts';

/** Familiar, cheerful English words for the daily puzzle. No room can deal from them. */
export function dailyWords(): string[] {
  return readDataLines('daily.txt');
}
