import type { Problem } from '@hangman/engine';
import {
  type ClientEvents,
  type FinishedRound,
  PASSING_CODES,
  PROTOCOL,
  type ServerEvents,
} from '@hangman/protocol';
import { io, type Socket } from 'socket.io-client';
import type { Store } from './store.ts';
import { RETRY_MS, type Transport } from './transport.ts';
import { wholeViews } from './whole-views.ts';

const SILENCE_MS = 4000;
const ANSWER_MS = 8000;

/** A connection that begins by polling tries a WebSocket meanwhile, and moves to it if it gets through. */
const transportsFor = (polling?: boolean) => (polling ? ['polling', 'websocket'] : ['websocket', 'polling']);

interface SocketOptions {
  /** The address of the game's home page, ending in `/`. */
  base: string;
  code: string;
  /** Absent for a spectator. */
  token?: string;
  /** A projector's, for a room that is closed to watchers. */
  pass?: string;
  /** A browser's window. Without its `offline` event, a lost network shows only at the next heartbeat. */
  network?: EventTarget;
  /** Remembers whether the last connection had to poll, so that the next does not wait for a WebSocket. */
  polled?: Store<boolean>;
}

/** A room on a server. The socket keeps coming back until it is closed, or turned away for good. */
export function socketTransport({ base, code, token, pass, network, polled }: SocketOptions): Transport {
  const { origin, pathname } = new URL(base);
  return (listener) => {
    const socket: Socket<ServerEvents, ClientEvents> = io(origin, {
      path: `${pathname}socket.io`,
      auth: { protocol: PROTOCOL, code, token, pass, changes: true },
      transports: transportsFor(polled?.get()),
      tryAllTransports: true,
      forceNew: true,
      timeout: 6000,
      reconnectionDelay: 300,
      reconnectionDelayMax: 1200,
    });
    let stopped = false;
    const drop = () => socket.io.engine?.close();

    function close() {
      stopped = true;
      network?.removeEventListener('offline', drop);
      socket.disconnect();
    }

    function turnAway(reason: Problem) {
      close();
      listener.closed(reason);
    }

    function comeBack() {
      if (stopped) return;
      listener.offline();
      // Socket.IO retries by itself, except after the server has refused or ended the connection.
      setTimeout(() => stopped || socket.active || socket.connect(), RETRY_MS);
    }

    function noteTransport() {
      const polling = socket.io.engine.transport.name === 'polling';
      socket.io.opts.transports = transportsFor(polling);
      polled?.set(polling);
    }

    network?.addEventListener('offline', drop);
    socket.on('connect', () => {
      noteTransport();
      socket.io.engine.once('upgrade', noteTransport);
    });
    // A new connection begins with a whole view.
    const views = wholeViews(listener.view, drop);
    socket.on('view', views.view);
    socket.on('change', views.change);
    socket.on('audience', listener.audience);
    socket.on('chat', listener.chat);
    socket.on('read', listener.read);
    socket.on('reaction', listener.reaction);
    socket.on('closed', turnAway);
    socket.on('disconnect', comeBack);
    socket.on('connect_error', ({ message, data }: Error & { data?: Problem }) => {
      if (data?.code && !PASSING_CODES.includes(data.code)) return turnAway(data);
      // Some school networks swallow a WebSocket without refusing it, so only a timeout shows it.
      if (message === 'timeout') socket.io.opts.transports = transportsFor(true);
      comeBack();
    });

    const asking = () => socket.timeout(ANSWER_MS);
    return {
      close,
      async command(command) {
        const { engine } = socket.io;
        try {
          return await socket.timeout(SILENCE_MS).emitWithAck('command', command);
        } catch (silence) {
          // A dead connection can look alive for a long time. Closing it brings a fresh one.
          engine.close();
          throw silence;
        }
      },
      chat: (text, id) => asking().emitWithAck('chat', { text, id }),
      read: (id) => void socket.emit('read', { id }),
      react: (emoji) => asking().emitWithAck('react', { emoji }),
      rate: (phrase) => asking().emitWithAck('rate', { phrase }),
      async finishedRound(number) {
        const address = new URL(`api/rooms/${code}/rounds/${number}`, base);
        const key = token ?? pass;
        const headers = key ? { Authorization: `Bearer ${key}` } : undefined;
        const response = await fetch(address, { headers, signal: AbortSignal.timeout(ANSWER_MS) });
        return response.ok ? ((await response.json()) as FinishedRound) : undefined;
      },
    };
  };
}
