import type { LibraryOptions } from '@hangman/words';
import type { Caps } from './limits.ts';
import type { LogLevel } from './log.ts';

export interface ServerOptions extends LibraryOptions {
  /** The built product: the web app and the worker's script are found there. */
  dist: string;
  port: number;
  /** Absent for all interfaces. */
  host?: string;
  /** A SQLite file or a PostgreSQL URL. */
  db: string;
  /** Starts and ends with a slash. */
  basePath: string;
  /** Where players reach the game. It ends with a slash. */
  publicUrl?: string;
  /** The number of proxies in front, or their addresses and subnets. */
  trustProxy?: number | string[];
  rateLimit: boolean;
  uploads: boolean;
  metrics?: { port: number; host: string };
  logLevel: LogLevel;
  caps?: Partial<Caps>;
}
