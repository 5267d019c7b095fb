import type { LibraryOptions } from '@hangman/words';
import type { PushOptions } from './notices/push.ts';
import type { OperatorLinks } from './platform/http/pages.ts';
import type { Caps } from './platform/limits.ts';
import type { LogLevel } from './platform/log.ts';
import type { ProxyOptions } from './platform/network.ts';

export interface ServerOptions extends LibraryOptions, ProxyOptions, PushOptions, OperatorLinks {
  /** The built product: the web app and the threads' scripts are found there. */
  dist: string;
  port: number;
  /** Absent for all interfaces. */
  host?: string;
  /** A SQLite file or a PostgreSQL URL. */
  db: string;
  /** Starts and ends with a slash. */
  basePath: string;
  rateLimit: boolean;
  uploads: boolean;
  pairing: boolean;
  metrics?: { port: number; host: string };
  logLevel: LogLevel;
  caps?: Partial<Caps>;
}
