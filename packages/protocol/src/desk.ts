import { z } from 'zod';
import { KEYRING } from './constants.ts';
import type { ListSummary } from './http.ts';

const held = z
  .array(z.object({ id: z.string().regex(/^[\w-]{1,40}$/), key: z.string().max(200) }))
  .max(KEYRING.items)
  .default([]);

/** POST api/desk → Desk. A lesson's `id` is its room's code, and its `key` the host's token. */
export const deskSchema = z.object({ lists: held, homework: held, lessons: held });

/** What the keys open now. One that opens nothing is left out. */
export interface Desk {
  lists: ListSummary[];
}
