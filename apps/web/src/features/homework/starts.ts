import type { Seating } from '@hangman/protocol';
import { stored } from '../../lib/storage.ts';

/** One pupil's start at a piece of homework, on this device. */
export interface Start extends Seating {
  /** The homework's. */
  id: string;
  name: string;
  finished?: boolean;
  /** The latest room of missed words, until it is played out. */
  practice?: Seating;
}

const MOST_STARTS = 300;

/** The newest first. */
export const starts = stored<Start[]>('homework', []);

/** The room of the start that this tab is playing. Another tab asks who is there, since a device may be shared. */
export const playing = stored('homework-playing', '', 'sessionStorage');

export function keepStart(start: Start) {
  starts.set([start, ...starts.get().filter(({ code }) => code !== start.code)].slice(0, MOST_STARTS));
}

export function forgetStart({ code }: Start) {
  starts.set(starts.get().filter((start) => start.code !== code));
}
