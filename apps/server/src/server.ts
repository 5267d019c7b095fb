import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { openLibrary } from '@hangman/words';
import { Server } from 'socket.io';
import type { ServerOptions } from './options.ts';
import { createParts } from './parts.ts';
import { startChores } from './platform/chores.ts';
import { BEAT_EVERY } from './platform/cluster.ts';
import { STORE_FORMAT } from './platform/database/migrations.ts';
import { cannotUse, openDatabase } from './platform/database/open.ts';
import { createApp } from './platform/http/app.ts';
import { HOUR } from './platform/limits.ts';
import type { Metrics } from './platform/metrics.ts';
import { type Addresses, addressesOf, listen } from './platform/network.ts';
import { dropStalledClients, guardAdmission } from './rooms/sockets/admission.ts';
import { serveConnections } from './rooms/sockets/connections.ts';
import type { Io } from './rooms/sockets/types.ts';

export interface RunningServer extends Addresses {
  metrics?: string;
  /** Finishes and acknowledges the moves in hand, then lets the clients go to find another node. */
  close(): Promise<void>;
}

/** Time for the last acknowledgements and responses to leave. */
const LAST_WORDS = 100;

type Parts = ReturnType<typeof createParts>;

async function loadMetrics(io: Io, { viewers, cluster, roomFactory, fullness }: Parts): Promise<Metrics> {
  const { createMetrics } = await import('./platform/metrics.ts');
  return createMetrics(fullness, {
    hangman_connections: ['Open connections on this node', () => io.engine.clientsCount],
    hangman_rooms_open: ['Rooms with a connection on this node', () => viewers.codes().length],
    hangman_rooms_stored: ['Rooms in the database', () => roomFactory.counts.stored],
    hangman_nodes: ['Live nodes', () => cluster.liveNodes.size],
    hangman_database_up: ['Whether the last heartbeat was written', () => Number(cluster.beating)],
  });
}

function startNodeChores(
  io: Io,
  { cluster, scheduler, pairings, peers, noticeSender, caps, log, expire, takeStock }: Parts,
): () => Promise<void> {
  return startChores(
    [
      [BEAT_EVERY, () => cluster.beat()],
      [BEAT_EVERY, () => cluster.listen()],
      [BEAT_EVERY, () => peers.pulse()],
      [200, () => scheduler.wakeDueRooms()],
      [500, () => noticeSender.sendDue()],
      [2_000, () => scheduler.checkRooms()],
      [2_000, () => peers.refresh(cluster.liveNodes)],
      [1_000, () => dropStalledClients(io, caps, log)],
      [1_000, () => pairings.joinWaiters()],
      [60_000, takeStock],
      [HOUR, expire],
    ],
    log,
  );
}

/** Starts one node. What stops it from starting is thrown as one sentence. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const library = await openLibrary(options);
  const db = await openDatabase(options.db);
  const io: Io = new Server();
  const parts = createParts(options, library, db);
  const { caps, log, cluster, callers, limiter, shutdown, routes, rooms, viewers } = parts;
  if (db.upgrade) log.info({ ...db.upgrade, to: STORE_FORMAT }, 'upgraded the database');
  const metrics = options.metrics && (await loadMetrics(io, parts));

  const addresses = (): Addresses => addressesOf(http.address() as AddressInfo, options.basePath);
  const languageOf = (id: string) => library.catalogue().find((list) => list.id === id)?.language ?? 'en';
  const languages = { phrases: languageOf('phrases'), dictionary: languageOf('dictionary') };
  const pushKey = () => parts.push.key?.publicKey;
  const http = createServer(
    createApp({ options, routes, languages, addresses, pushKey, callers, cluster, shutdown, log }),
  );
  // Polling takes two sockets for a connection, and pages need some too.
  http.maxConnections = caps.connections * 2 + 1_000;
  io.serveClient(false).attach(http, {
    path: `${options.basePath}socket.io/`,
    maxHttpBufferSize: caps.messageBytes,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    allowRequest: (request, decide) =>
      decide('Other sites may not use this game.', callers.isAllowedOrigin(request)),
  });
  io.connectTimeout(10_000);
  guardAdmission({
    io,
    rooms,
    viewers,
    callers,
    limiter,
    caps,
    fullness: parts.fullness,
    limitAddresses: options.rateLimit,
    log,
  });
  serveConnections({ ...parts, io, metrics });
  const stopChores = startNodeChores(io, parts);

  async function close(): Promise<void> {
    shutdown.begun = true;
    await stopChores();
    await shutdown.finish([rooms, ...parts.threads]);
    await sleep(LAST_WORDS);
    const closed = io.close();
    metrics?.server.close().closeAllConnections();
    await sleep(LAST_WORDS);
    http.closeAllConnections();
    // A client that does not answer the closing handshake is not waited for.
    await Promise.race([closed, sleep(LAST_WORDS)]);
    await cluster.resign().catch(() => {});
    await db.close();
  }

  try {
    await Promise.all([cluster.beat(), cluster.listen()]).catch((error) =>
      Promise.reject(cannotUse(options.db, error)),
    );
    await parts.push.start();
    await parts.expire();
    await parts.takeStock();
    const metricsAt =
      metrics &&
      options.metrics &&
      (await listen(metrics.server, options.metrics.port, options.metrics.host, '--metrics-port'));
    const { port } = await listen(http, options.port, options.host, '--port');
    log.info({ node: cluster.node, port }, 'started');
    return { ...addresses(), metrics: metricsAt && addressesOf(metricsAt, '/metrics').local, close };
  } catch (error) {
    await close();
    throw error;
  }
}
