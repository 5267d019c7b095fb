import { createStore } from '@hangman/client';

const KEPT = 6;
/** A screen reader may not have begun on anything newer than this. */
const UNHEARD_MS = 1000;
let count = 0;

/** Each is a new node of the live region, so none is lost when they come fast, and a repeat is read again. */
export const announcements = createStore<{ id: number; message: string; at: number }[]>([]);

/** Empties the live region, where a screen reader could still find what was said. */
export const forgetAnnouncements = () => announcements.set([]);

/** Says something to a screen reader. */
export function announce(message: string) {
  announcements.set([...announcements.get(), { id: ++count, message, at: performance.now() }].slice(-KEPT));
}

/** Says again what has only just been said, of all that followed the announcement `after`. */
export function repeatUnheard(after: number) {
  const all = announcements.get();
  const unheard = all.filter(({ id, at }) => id > after && performance.now() - at < UNHEARD_MS);
  announcements.set(all.filter((each) => !unheard.includes(each)));
  for (const { message } of unheard) announce(message);
}
