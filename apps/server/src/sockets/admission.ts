import type { Room } from '@hangman/engine';
import { authSchema } from '@hangman/protocol';
import { isPassingFault, problemOf } from '../log.ts';
import { asAsked, refusal } from '../refusals.ts';
import { readCode } from '../rooms/code.ts';
import { hashOf } from '../secrets.ts';
import type { Services } from '../services.ts';
import { validate } from '../validate.ts';
import type { Connection, Viewer } from './types.ts';

function seatWith(room: Room, token: string): number {
  const tokenHash = hashOf(token);
  const seat = room.seats.find((each) => each.tokenHash === tokenHash);
  if (!seat) throw refusal('unknown_token');
  return seat.id;
}

async function identify(auth: unknown, address: string, { rooms, rates }: Services): Promise<Viewer> {
  const { code: typed, token } = validate(authSchema, auth);
  const find = async (): Promise<Viewer> => {
    const room = await rooms.read(readCode(typed));
    return { code: room.code, seat: typeof token === 'string' && token ? seatWith(room, token) : undefined };
  };
  // A player's return is never held against the wrong codes of others at the same address.
  return token ? find().catch(() => rates.lookUp(address, find)) : rates.lookUp(address, find);
}

function checkSpace({ code, seat }: Viewer, fromAddress: number, services: Services): void {
  const { io, viewers, caps, options } = services;
  if (io.engine.clientsCount > caps.connections) throw refusal('full.connections');
  if (options.rateLimit && fromAddress > caps.connectionsPerAddress) throw refusal('full.address');
  if (seat === undefined && viewers.spectators(code) >= caps.spectators) throw refusal('full.spectators');
  if (viewers.seats(code).filter((each) => each === seat).length >= caps.connectionsPerSeat) {
    throw refusal('full.tabs');
  }
}

/** Lets a connection in as a seat or as a spectator, or refuses it with a reason. */
export function guardAdmission(services: Services): void {
  const { io, callers, log } = services;
  const open = new Map<string, number>();
  const addresses = new WeakMap<object, string>();
  const count = (address: string, change: number) => {
    const total = (open.get(address) ?? 0) + change;
    if (total > 0) open.set(address, total);
    else open.delete(address);
  };

  io.engine.on('connection', (link: Connection['conn']) => {
    const address = callers.addressOf(link.request);
    addresses.set(link, address);
    count(address, 1);
    link.once('close', () => count(address, -1));
  });

  io.use(async (connection, next) => {
    const address = addresses.get(connection.conn) ?? 'unknown';
    try {
      connection.data = await identify(connection.handshake.auth, address, services);
      checkSpace(connection.data, open.get(address) ?? 0, services);
    } catch (error) {
      const problem = problemOf(error, log);
      // A client tries again after a lost connection, but never after a refusal.
      if (isPassingFault(problem)) return void connection.conn.close();
      return next(
        Object.assign(new Error(problem.message), {
          data: asAsked(problem, connection.handshake.auth.sentences),
        }),
      );
    }
    next();
  });
}

/** Nothing else bounds what Socket.IO keeps for a client that has stopped reading. */
export function dropStalledClients({ io, caps, log }: Services): void {
  for (const { conn } of io.sockets.sockets.values()) {
    const { writeBuffer } = conn as unknown as { writeBuffer: unknown[] };
    if (writeBuffer.length <= caps.unsentMessages) continue;
    log.info('dropped a client that stopped reading');
    // A polite close would wait for the buffer to drain.
    conn.close(true);
    conn.request.socket.destroy();
  }
}
