import type { Start } from '../../lib/storage/items.ts';
import { stored } from '../../lib/storage.ts';

export type { Start };

const MOST_STARTS = 300;

export const starts = stored('homework');
export const playing = stored('homework-playing');

export function keepStart(start: Start) {
  starts.set([start, ...starts.get().filter(({ code }) => code !== start.code)].slice(0, MOST_STARTS));
}

export function forgetStart({ code }: Start) {
  starts.set(starts.get().filter((start) => start.code !== code));
}
