import type { Command, Problem, View } from '@hangman/engine';
import { openSocket } from '../../../../scripts/harness/client.ts';

/** The server went away, or asked for another try. */
export class Interrupted extends Error {}

/** One connection of a player. It does not reconnect, so that each return can be checked. */
export interface Line {
  view(): View;
  /** Gives the refusal, if it was refused. */
  send(command: Command): Promise<Problem | undefined>;
  close(): void;
}

export function openLine(url: string, auth: object, extraHeaders = {}): Promise<Line> {
  const socket = openSocket(url, auth, { reconnection: false, extraHeaders });
  let latest: View;

  async function send(command: Command): Promise<Problem | undefined> {
    if (!socket.connected) throw new Interrupted();
    const { error }: { error?: Problem } = await socket
      .emitWithAck('command', command)
      .catch(() => Promise.reject(new Interrupted()));
    if (error?.code === 'unavailable' || error?.code === 'busy') throw new Interrupted();
    return error;
  }

  return new Promise((resolve, reject) => {
    socket.on('view', (view: View) => {
      latest = view;
      resolve({ view: () => latest, send, close: () => socket.close() });
    });
    socket.on('disconnect', () => reject(new Interrupted()));
    // Only the server's own refusal carries data: the room or the seat is lost.
    socket.on('connect_error', (error) => reject('data' in error ? error : new Interrupted()));
  });
}
