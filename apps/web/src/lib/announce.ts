import { createStore } from '@hangman/client';

const KEPT = 6;
let count = 0;

/** Each is a new node of the live region, so none is lost when they come fast, and a repeat is read again. */
export const announcements = createStore<{ id: number; message: string }[]>([]);

/** Empties the live region, where a screen reader could still find what was said. */
export const forgetAnnouncements = () => announcements.set([]);

/** Says something to a screen reader. */
export function announce(message: string) {
  announcements.set([...announcements.get(), { id: ++count, message }].slice(-KEPT));
}
