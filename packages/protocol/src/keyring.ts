import { z } from 'zod';
import { KEYRING } from './constants.ts';

// A keyring holds a browser's keys under one secret, which travels as `Authorization: Bearer SECRET`.
//
//   POST   api/keyring  KeyringChange → 201 NewKeyring. It needs no secret.
//   GET    api/keyring                → Keyring, or 404 `unknown_keyring`
//   PATCH  api/keyring  KeyringChange → Keyring
//   DELETE api/keyring                → 204

const itemName = z.object({ kind: z.string().min(1).max(40), id: z.string().min(1).max(200) });

function isNestedWithin(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((part) => isNestedWithin(levels - 1, part));
}

/** `data` is any JSON, and means nothing to the server. */
const item = itemName.extend({
  data: z
    .unknown()
    .nonoptional('expected any JSON value')
    .refine((data) => isNestedWithin(KEYRING.depth, data), `expected at most ${KEYRING.depth} levels`),
});

/** All of it is applied, or none: first the drops, then the puts. A put replaces the item of that kind and id. */
export const keyringChangeSchema = z
  .strictObject({ put: z.array(item).max(KEYRING.items), drop: z.array(itemName).max(KEYRING.items) })
  .partial();

export type KeyringItem = z.infer<typeof item>;
export type KeyringItemName = z.infer<typeof itemName>;
export type KeyringChange = z.infer<typeof keyringChangeSchema>;

export interface Keyring {
  /** In the order first put. */
  items: KeyringItem[];
  /** The latest that were dropped, so that another computer drops them too and does not put them back. */
  dropped: KeyringItemName[];
}

export interface NewKeyring extends Keyring {
  secret: string;
}
