import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { RunningServer, ServerOptions } from '@hangman/server';

export type ThreadOptions = Omit<ServerOptions, 'warn' | 'db'> & { db?: string };

/** It grows to this only under load, and then most states of a room are replaced before the collector copies them. */
const YOUNG_HEAP_MEGABYTES = 192;

/**
 * Starts the server in a thread of its own. The main thread's heap is sized before any of our code runs, whereas this
 * one is ours to size, however the command was started.
 */
export async function startInThread(options: ThreadOptions): Promise<RunningServer> {
  const thread = new Worker(new URL('server-thread.js', import.meta.url), {
    workerData: options,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MEGABYTES },
    stderr: true,
  });
  // A log that cannot be written, on a full disk say, must not end the game.
  process.stderr.on('error', () => {});
  thread.stderr.on('data', (text) => process.stderr.write(text));
  const [addresses] = await once(thread, 'message');
  return {
    ...addresses,
    async close() {
      thread.postMessage('close');
      await once(thread, 'exit');
    },
  };
}
