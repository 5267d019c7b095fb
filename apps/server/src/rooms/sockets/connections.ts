import type { Answer } from '@hangman/protocol';
import { type Log, problemOf } from '../../platform/log.ts';
import type { Metrics } from '../../platform/metrics.ts';
import type { RateLimiter } from '../../platform/rate-limiter.ts';
import type { Shutdown } from '../../platform/shutdown.ts';
import type { Rooms } from '../rooms.ts';
import type { RoomScheduler } from '../scheduler.ts';
import type { Chat } from './chat.ts';
import type { Handlers } from './handlers.ts';
import type { Peers } from './peers.ts';
import { acknowledgeInOrder, eventOf, send } from './send.ts';
import type { Connection, Io } from './types.ts';
import type { Viewers } from './viewers.ts';

interface Needs {
  io: Io;
  handlers: Handlers;
  rooms: Rooms;
  scheduler: RoomScheduler;
  viewers: Viewers;
  peers: Peers;
  chat: Chat;
  limiter: RateLimiter;
  shutdown: Shutdown;
  log: Log;
  metrics?: Metrics;
}

type EventName = keyof Handlers;

async function answer(event: EventName, message: unknown, connection: Connection, needs: Needs) {
  const { handlers, limiter, shutdown, log } = needs;
  const { code, seat } = connection.data;
  const { limit, handle } = handlers[event];
  try {
    shutdown.refuseIfBegun();
    await limiter.spend(limit, seat === undefined ? connection.id : `${code} ${seat}`);
    return { ok: true, ...(await handle(message, connection.data)) } satisfies Answer;
  } catch (error) {
    return { ok: false, error: problemOf(error, log) } satisfies Answer;
  }
}

/** Serves each admitted connection until it closes. */
export function serveConnections(needs: Needs): void {
  const { io, handlers, rooms, scheduler, viewers, peers, chat, shutdown, metrics } = needs;

  // The listeners are shared, as a closure for each would add to every idle connection's memory.
  const listeners = (Object.keys(handlers) as EventName[]).map((event) => {
    async function listener(this: Connection, ...args: unknown[]) {
      const began = performance.now();
      const answered = await answer(event, args[0], this, needs);
      // What a command caused must arrive before its acknowledgement, even if it is only a vote.
      if (event === 'command') viewers.catchUp(this);
      const acknowledge = args.at(-1);
      if (typeof acknowledge === 'function') acknowledge(answered);
      if (event === 'command') metrics?.countCommand(answered.error?.code ?? 'ok', performance.now() - began);
    }
    return { event, listener };
  });

  async function depart(this: Connection) {
    const { code, seat } = this.data;
    viewers.remove(this);
    // A node that is shutting down resigns once, instead of writing every room.
    if (!shutdown.begun) await (seat === undefined ? peers.spectatorsChanged(code) : scheduler.update(code));
    rooms.release(code);
  }

  async function greet(connection: Connection) {
    const { code, seat } = connection.data;
    const before = rooms.cached(code);
    if (seat === undefined) peers.spectatorsChanged(code);
    if (seat !== undefined) await scheduler.update(code);
    else if (!before) await scheduler.catchUp(code);
    const after = rooms.cached(code);
    // With no view to give, closing the transport has the client try again.
    if (!after) return void connection.conn.close();
    if (after === before) viewers.greet(after.room, connection);
    send(connection, eventOf('audience', peers.audienceOf(code)));
  }

  io.on('connection', (connection) => {
    rooms.retain(connection.data.code);
    acknowledgeInOrder(connection);
    viewers.add(connection);
    for (const { event, listener } of listeners) connection.on(event, listener);
    connection.on('disconnect', depart);
    void greet(connection);
    // The client comes again for what it could not be given.
    chat.greet(connection).catch(() => connection.conn.close());
  });
}
