import type { Problem } from '@hangman/engine';
import { type ClientEvents, PASSING_CODES, PROTOCOL, type ServerEvents } from '@hangman/protocol';
import { io, type Socket } from 'socket.io-client';
import { basePath } from '../../../lib/router.ts';

export type RoomSocket = Socket<ServerEvents, ClientEvents>;

export const RETRY_MS = 700;

/** A socket that keeps coming back until it is stopped, or until the room turns it away for good. */
export function openSocket(code: string, token: string | undefined, onClosed: (reason: Problem) => void) {
  const socket: RoomSocket = io({
    path: `${basePath}socket.io`,
    auth: { protocol: PROTOCOL, code, token, sentences: true },
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    forceNew: true,
    timeout: 6000,
    reconnectionDelay: 300,
    reconnectionDelayMax: 1200,
  });
  let stopped = false;
  // Socket.IO retries by itself, except after the server has refused or ended the connection.
  const comeBack = () => setTimeout(() => stopped || socket.active || socket.connect(), RETRY_MS);
  // Without this a dropped network shows only when the next heartbeat is missed.
  const drop = () => socket.io.engine?.close();
  addEventListener('offline', drop);
  function stop() {
    stopped = true;
    removeEventListener('offline', drop);
    socket.disconnect();
  }
  function close(reason: Problem) {
    stop();
    onClosed(reason);
  }
  socket.on('closed', close);
  socket.on('disconnect', comeBack);
  socket.on('connect_error', ({ message, data }: Error & { data?: Problem }) => {
    if (data?.code && !PASSING_CODES.includes(data.code)) return close(data);
    // Some school networks swallow a WebSocket without refusing it, so only a timeout shows it.
    if (message === 'timeout') socket.io.opts.transports = ['polling', 'websocket'];
    comeBack();
  });
  return { socket, stop };
}
