import express, { type Request } from 'express';
import { CAPS } from '../limits.ts';
import { refusal } from '../refusals.ts';
import { hashOf } from '../secrets.ts';

/** Reads JSON whatever the stated type, since `curl -d` states another. */
export const jsonBody = express.json({ limit: CAPS.messageBytes, type: () => true });

/** Refuses a request whose `Authorization: Bearer` key is not the one with this hash. */
export function checkKey(request: Request, keyHash: string): void {
  const key = /^Bearer (\S+)$/i.exec(request.get('Authorization') ?? '')?.[1];
  if (!key || hashOf(key) !== keyHash) throw refusal('wrong_key');
}
