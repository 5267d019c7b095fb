import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { openLibrary } from '@hangman/words';
import { Server } from 'socket.io';
import { startChores } from './chores.ts';
import { createApp } from './http/app.ts';
import type { Metrics } from './metrics.ts';
import { type Addresses, addressesOf, listen } from './network.ts';
import type { ServerOptions } from './options.ts';
import { Keeper } from './rooms/keeper.ts';
import { Lobby } from './rooms/lobby.ts';
import { createServices, type Services } from './services.ts';
import { dropStalledClients, guardAdmission } from './sockets/admission.ts';
import { serveConnections } from './sockets/connections.ts';
import type { Io } from './sockets/types.ts';
import { BEAT_EVERY } from './store/heartbeat.ts';
import { cannotUse, openDatabase } from './store/open.ts';

export interface RunningServer extends Addresses {
  metrics?: string;
  /** Finishes and acknowledges the moves in hand, then lets the clients go to find another node. */
  close(): Promise<void>;
}

/** Time for the last acknowledgements and responses to leave. */
const LAST_WORDS = 100;

async function loadMetrics({ io, viewers, heartbeat }: Services, lobby: Lobby): Promise<Metrics> {
  const { createMetrics } = await import('./metrics.ts');
  return createMetrics({
    hangman_connections: ['Open connections on this node', () => io.engine.clientsCount],
    hangman_rooms_open: ['Rooms with a connection on this node', () => viewers.codes().length],
    hangman_rooms_stored: ['Rooms in the database', () => lobby.roomCount],
    hangman_nodes: ['Live nodes', () => heartbeat.liveNodes.size],
    hangman_database_up: ['Whether the last heartbeat was written', () => Number(heartbeat.healthy)],
  });
}

function startNodeChores(services: Services, keeper: Keeper, lobby: Lobby): () => Promise<void> {
  const { heartbeat, peers, log } = services;
  return startChores(
    [
      [BEAT_EVERY, () => heartbeat.beat()],
      [200, () => keeper.wakeDueRooms()],
      [2_000, () => keeper.checkRooms()],
      [2_000, () => peers.refresh(heartbeat.liveNodes)],
      [1_000, () => dropStalledClients(services)],
      [60_000, () => lobby.expire()],
    ],
    log,
  );
}

/** Starts one node. What stops it from starting is thrown as one sentence. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const library = await openLibrary(options);
  const db = await openDatabase(options.db);
  const io: Io = new Server();
  const services = createServices(options, library, db, io);
  const { caps, callers, heartbeat, rooms, thinker, log, state } = services;
  const keeper = new Keeper(services);
  const lobby = new Lobby(services);
  const metrics = options.metrics && (await loadMetrics(services, lobby));

  const addresses = (): Addresses => addressesOf(http.address() as AddressInfo, options.basePath);
  const http = createServer(createApp(services, lobby, addresses));
  // Polling takes two sockets for a connection, and pages need some too.
  http.maxConnections = caps.connections * 2 + 1_000;
  if (db.adapter) io.adapter(db.adapter());
  io.serveClient(false).attach(http, {
    path: `${options.basePath}socket.io/`,
    maxHttpBufferSize: caps.messageBytes,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    allowRequest: (request, decide) =>
      decide('Other sites may not use this game.', callers.isAllowedOrigin(request)),
  });
  io.connectTimeout(10_000);
  guardAdmission(services);
  serveConnections(services, keeper, metrics);
  const stopChores = startNodeChores(services, keeper, lobby);

  async function close(): Promise<void> {
    state.draining = true;
    await stopChores();
    await rooms.drain();
    await sleep(LAST_WORDS);
    const closed = io.close();
    metrics?.server.close().closeAllConnections();
    await sleep(LAST_WORDS);
    http.closeAllConnections();
    // A client that does not answer the closing handshake is not waited for.
    await Promise.race([closed, sleep(LAST_WORDS)]);
    await heartbeat.resign().catch(() => {});
    await Promise.all([thinker.close(), services.scribe.rest(), db.close()]);
  }

  try {
    await heartbeat.beat().catch((error) => Promise.reject(cannotUse(options.db, error)));
    await lobby.expire();
    const metricsAt =
      metrics &&
      options.metrics &&
      (await listen(metrics.server, options.metrics.port, options.metrics.host));
    const { port } = await listen(http, options.port, options.host);
    log.info({ node: heartbeat.node, port }, 'started');
    return { ...addresses(), metrics: metricsAt && addressesOf(metricsAt, '/metrics').local, close };
  } catch (error) {
    await close();
    throw error;
  }
}
