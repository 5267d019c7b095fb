import { createRequire } from 'node:module';
import type { DatabaseSyncInstance, SqliteModule } from '@photostructure/sqlite';

/** On macOS a plain sync stops at the drive's cache. Other systems ignore `fullfsync`. */
export const DURABLE = 'PRAGMA synchronous = FULL; PRAGMA fullfsync = ON';

const RESULT_CODES = { error: 1, busy: 5, tooBig: 18, constraint: 19, mismatch: 20 };

/** An extended result code has the primary one in its last byte. */
export function failedWith(error: unknown, ...results: (keyof typeof RESULT_CODES)[]): boolean {
  const code = error instanceof Error && 'errcode' in error ? Number(error.errcode) & 0xff : undefined;
  return results.some((result) => RESULT_CODES[result] === code);
}

/** The driver is native code, which some systems lack or cannot load. */
export function loadDriver(): new (path: string) => DatabaseSyncInstance {
  try {
    return (createRequire(import.meta.url)('@photostructure/sqlite') as SqliteModule).DatabaseSync;
  } catch {
    throw new Error(
      `SQLite's binary does not load on this system (${process.platform} ${process.arch}), so install Hangman again on this machine, or give --db a postgres:// URL`,
    );
  }
}
