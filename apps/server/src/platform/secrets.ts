import { hash, randomBytes, randomInt } from 'node:crypto';

/** 128 random bits: a token, a key, an id or a seed. */
export function newSecret(): string {
  return randomBytes(16).toString('base64url');
}

export function isSecret(text: string): boolean {
  return /^[\w-]{22}$/.test(text);
}

export function hashOf(secret: string): string {
  return hash('sha256', secret, 'base64url').slice(0, 22);
}

export function secureRandom(): number {
  return randomInt(2 ** 32) / 2 ** 32;
}
