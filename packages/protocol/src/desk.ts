import { z } from 'zod';
import type { Work } from './classes.ts';
import { KEYRING } from './constants.ts';
import type { ListSummary } from './http.ts';

const held = z
  .array(z.object({ id: z.string().regex(/^[\w-]{1,40}$/), key: z.string().max(200) }))
  .max(KEYRING.items)
  .default([]);

/** POST api/desk → Desk. A lesson's `id` is its room's code, and its `key` the host's token. */
export const deskSchema = z.object({ lists: held, homework: held, lessons: held, classes: held });

/** What the keys open now. One that opens nothing is left out, as is a lesson of no class before its first result. */
export interface Desk {
  lists: ListSummary[];
  classes: { id: string; name: string; size: number }[];
  /** `class` is a class's id. The counts are of people, and of a class's pupils alone. */
  work: (Work & { class?: string; started: number; finished: number })[];
}
