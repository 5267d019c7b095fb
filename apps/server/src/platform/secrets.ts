import { hash, randomBytes, randomInt } from 'node:crypto';

/** 128 random bits: a token, a key, an id or a seed. */
export function newSecret(): string {
  return randomBytes(16).toString('base64url');
}

/** Letters and digits only: a chat app cuts a link at a last hyphen, and a command takes a first one for a flag. */
export function newPlainSecret(): string {
  const secret = newSecret();
  return /[-_]/.test(secret) ? newPlainSecret() : secret;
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
