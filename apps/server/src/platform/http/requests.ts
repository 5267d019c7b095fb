import express, { type Request } from 'express';
import { CAPS } from '../limits.ts';
import { refusal } from '../refusals.ts';
import { hashOf } from '../secrets.ts';

/** Reads JSON whatever the stated type, since `curl -d` states another. */
export const jsonBodyUpTo = (bytes: number) => express.json({ limit: bytes, type: () => true });

export const jsonBody = jsonBodyUpTo(CAPS.messageBytes);

/** The key, token or pass in `Authorization: Bearer`. */
export function bearerOf(request: Request): string | undefined {
  return /^Bearer (\S.*)$/i.exec(request.get('Authorization') ?? '')?.[1];
}

/** Refuses a request whose key is not the one with this hash. */
export function checkKey(request: Request, keyHash: string): void {
  const key = bearerOf(request);
  if (!key || hashOf(key) !== keyHash) throw refusal('wrong_key');
}
