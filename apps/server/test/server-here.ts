import { join as joinPath } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { scratch } from '../../cli/test/hangman.ts';
import { startServer as startHere } from '../src/index.ts';

/** A server in this process, with caps low enough to reach. */
export async function startWithCaps(caps, options = {}) {
  const server = await startHere({
    dist: fileURLToPath(new URL('../../../dist', import.meta.url)),
    db: joinPath(scratch(), 'game.db'),
    host: '127.0.0.1',
    port: 0,
    basePath: '/',
    rateLimit: true,
    uploads: true,
    pairing: true,
    logLevel: 'silent',
    warn: () => {},
    caps,
    ...options,
  });
  onTestFinished(() => server.close());
  return { url: server.local, metrics: server.metrics };
}
