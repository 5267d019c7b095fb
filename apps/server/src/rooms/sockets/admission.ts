import { authSchema } from '@hangman/protocol';
import type { Fullness } from '../../platform/fullness.ts';
import type { Caps } from '../../platform/limits.ts';
import { isPassingFault, type Log, problemOf } from '../../platform/log.ts';
import type { Callers } from '../../platform/network.ts';
import type { RateLimiter } from '../../platform/rate-limiter.ts';
import { refusal } from '../../platform/refusals.ts';
import { validate } from '../../platform/validate.ts';
import { checkMayWatch, isProjectorPass, seatWith } from '../access.ts';
import { readCode } from '../code.ts';
import type { Rooms } from '../rooms.ts';
import type { Connection, Io, Viewer } from './types.ts';
import type { Viewers } from './viewers.ts';

interface Needs {
  io: Io;
  rooms: Rooms;
  viewers: Viewers;
  callers: Callers;
  limiter: RateLimiter;
  caps: Caps;
  fullness: Fullness;
  /** Whether the cap on connections from one address holds. */
  limitAddresses: boolean;
  log: Log;
}

/** A seat's connections that neighbours cannot crowd out: one, and another while a dead one is still counted. */
const OWN_CONNECTIONS = 2;

const isHolder = ({ seat, projector }: Viewer) => seat !== undefined || projector === true;

async function identify(auth: unknown, address: string, { rooms, limiter }: Needs): Promise<Viewer> {
  const { code: typed, token, pass } = validate(authSchema, auth);
  const find = async (): Promise<Viewer> => {
    const room = await rooms.read(readCode(typed));
    const seat = seatWith(room, token ?? undefined);
    if (token && !seat) throw refusal('unknown_token');
    if (!seat) checkMayWatch(room, pass ?? undefined);
    return { code: room.code, seat: seat?.id, projector: isProjectorPass(room, pass ?? undefined) };
  };
  return limiter.lookUp(address, find, isHolder);
}

function checkSpace(viewer: Viewer, fromAddress: number, needs: Needs): void {
  const { io, viewers, caps, fullness, limitAddresses } = needs;
  // Both counts have this connection in them.
  if (fullness.note('connections', io.engine.clientsCount - 1)) throw refusal('full.connections');
  if (limitAddresses) fullness.note('connectionsPerAddress', fromAddress - 1);
  const tabs = isHolder(viewer) ? viewers.tabsOf(viewer) : undefined;
  const mostFromAddress =
    tabs !== undefined && tabs < OWN_CONNECTIONS
      ? caps.connectionsPerAddressAtMost
      : caps.connectionsPerAddress;
  if (limitAddresses && fromAddress > mostFromAddress) throw refusal('full.address');
  if (tabs === undefined) {
    if (fullness.note('spectators', viewers.spectators(viewer.code))) throw refusal('full.spectators');
  } else if (tabs >= caps.connectionsPerSeat) throw refusal('full.tabs');
}

/** Lets a connection in as a seat or as a spectator, or refuses it with a reason. */
export function guardAdmission(needs: Needs): void {
  const { io, callers, log } = needs;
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
      connection.data = await identify(connection.handshake.auth, address, needs);
      checkSpace(connection.data, open.get(address) ?? 0, needs);
    } catch (error) {
      const problem = problemOf(error, log);
      // A client tries again after a lost connection, but never after a refusal.
      if (isPassingFault(problem)) return void connection.conn.close();
      return next(Object.assign(new Error(problem.message), { data: problem }));
    }
    next();
  });
}

/** Nothing else bounds what Socket.IO keeps for a client that has stopped reading. */
export function dropStalledClients(io: Io, caps: Caps, log: Log): void {
  for (const { conn } of io.sockets.sockets.values()) {
    const { writeBuffer } = conn as unknown as { writeBuffer: unknown[] };
    if (writeBuffer.length <= caps.unsentMessages) continue;
    log.info('dropped a client that stopped reading');
    // A polite close would wait for the buffer to drain.
    conn.close(true);
    conn.request.socket.destroy();
  }
}
