import { createRequire } from 'node:module';
import type Sqlite from 'libsql';

/** On macOS a plain sync stops at the drive's cache. Other systems ignore `fullfsync`. */
export const DURABLE = 'PRAGMA synchronous = FULL; PRAGMA fullfsync = ON';

export function whyNoDriver({ platform, arch }: { platform: string; arch: string }): string {
  const cure =
    platform === 'win32'
      ? `install ${arch === 'x64' ? "Microsoft's Visual C++ Redistributable" : 'Node for x64 and then Hangman again'}`
      : 'install Hangman again on this machine, with its optional dependencies';
  return `SQLite's binary does not load on this system (${platform} ${arch}), so ${cure}, or give --db a postgres:// URL`;
}

/** The driver is native code, which some systems lack or cannot load. */
export function loadDriver(): typeof Sqlite {
  try {
    return createRequire(import.meta.url)('libsql');
  } catch {
    throw new Error(whyNoDriver(process));
  }
}
