import type { Answer } from '@hangman/protocol';
import { problemOf } from '../log.ts';
import type { Metrics } from '../metrics.ts';
import { asAsked, refusal } from '../refusals.ts';
import type { Keeper } from '../rooms/keeper.ts';
import type { Services } from '../services.ts';
import { HANDLERS } from './handlers.ts';
import type { Connection } from './types.ts';

type EventName = keyof typeof HANDLERS;

export function checkNotDraining({ state }: Services): void {
  if (state.draining) throw refusal('unavailable.restarting');
}

async function answer(event: EventName, message: unknown, connection: Connection, services: Services) {
  const { code, seat } = connection.data;
  const { rate, handle } = HANDLERS[event];
  try {
    checkNotDraining(services);
    await services.rates.spend(rate, seat === undefined ? connection.id : `${code} ${seat}`);
    return { ok: true, ...(await handle(message, connection.data, services)) } satisfies Answer;
  } catch (error) {
    const problem = problemOf(error, services.log);
    return { ok: false, error: asAsked(problem, connection.handshake.auth.sentences) } satisfies Answer;
  }
}

/** Serves each admitted connection until it closes. */
export function serveConnections(services: Services, keeper: Keeper, metrics: Metrics | undefined): void {
  const { io, rooms, viewers, peers, state } = services;

  // The listeners are shared, as a closure for each would add to every idle connection's memory.
  const listeners = (Object.keys(HANDLERS) as EventName[]).map((event) => {
    async function listener(this: Connection, ...args: unknown[]) {
      const began = performance.now();
      const answered = await answer(event, args[0], this, services);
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
    if (!state.draining) await (seat === undefined ? peers.spectatorsChanged(code) : keeper.tend(code));
    rooms.release(code);
  }

  async function greet(connection: Connection) {
    const { code, seat } = connection.data;
    const before = rooms.cached(code);
    if (seat === undefined) peers.spectatorsChanged(code);
    if (seat !== undefined) await keeper.tend(code);
    else if (!before) await keeper.catchUp(code, undefined);
    const after = rooms.cached(code);
    // With no view to give, closing the transport has the client try again.
    if (!after) return void connection.conn.close();
    if (after === before) viewers.show(after.room, connection);
    connection.emit('audience', peers.audienceOf(code));
  }

  io.on('connection', (connection) => {
    rooms.hold(connection.data.code);
    viewers.add(connection);
    for (const { event, listener } of listeners) connection.on(event, listener);
    connection.on('disconnect', depart);
    void greet(connection);
  });
  io.on('revisions', (written) => {
    for (const [code, revision] of written) void keeper.catchUp(code, revision);
  });
}
