import type { Server } from 'node:net';

/** Says where it listens, as `hangman serve` does. */
export function announce(server: Server): void {
  const address = server.address();
  console.log(`Local: http://127.0.0.1:${typeof address === 'object' && address?.port}/`);
}
