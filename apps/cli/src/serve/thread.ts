import { parentPort, workerData } from 'node:worker_threads';
import { defaultDatabase, startServer } from '@hangman/server';
import { printable } from '../shared/printable.ts';
import type { ThreadOptions } from './in-thread.ts';

/** What a thread writes goes out through the main one, so it could be overtaken or cut off. */
const logWritten = () => new Promise((resolve) => process.stderr.write('', resolve));

const options: ThreadOptions = workerData;
const { close, ...addresses } = await startServer({
  ...options,
  db: options.db || defaultDatabase(),
  warn: (warning) => console.error(printable(warning)),
}).finally(logWritten);

parentPort?.postMessage(addresses);
parentPort?.once('message', async () => {
  await close();
  await logWritten();
  process.exit(0);
});
