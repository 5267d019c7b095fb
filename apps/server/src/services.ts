import { join } from 'node:path';
import type { Library } from '@hangman/words';
import { CAPS } from './limits.ts';
import { Lists } from './lists.ts';
import { createLog } from './log.ts';
import { Callers } from './network.ts';
import type { ServerOptions } from './options.ts';
import { OwnLists } from './own-lists/own-lists.ts';
import { Scribe } from './own-lists/scribe.ts';
import { createRates, NO_RATES } from './rates.ts';
import { Rooms } from './rooms/rooms.ts';
import { Peers } from './sockets/peers.ts';
import type { Io } from './sockets/types.ts';
import { Viewers } from './sockets/viewers.ts';
import type { Database } from './store/database.ts';
import { Heartbeat } from './store/heartbeat.ts';
import { ListStore } from './store/list-store.ts';
import { PuzzleStore } from './store/puzzle-store.ts';
import { RoomStore } from './store/room-store.ts';
import { Analyst } from './thinking/analyst.ts';
import { Thinker } from './thinking/thinker.ts';
import { createWorld } from './thinking/world.ts';

/** Wires the parts of one node together. */
export function createServices(options: ServerOptions, library: Library, db: Database, io: Io) {
  const caps = { ...CAPS, ...options.caps };
  const heartbeat = new Heartbeat(db);
  const now = () => heartbeat.now();
  const listStore = new ListStore(db, caps);
  const lists = new Lists(library, listStore);
  const scribe = new Scribe(join(options.dist, 'lib/scribe.js'), caps);
  const thinker = new Thinker(join(options.dist, 'lib/thinker.js'), caps.thinkingQueue);
  const roomStore = new RoomStore(db);
  const viewers = new Viewers(now);
  const peers = new Peers(io, viewers, heartbeat.node, db.adapter !== undefined);
  const rooms = new Rooms(
    roomStore,
    { changed: (room) => viewers.show(room), written: (code, revision) => peers.announce(code, revision) },
    caps.roomQueue,
  );
  return {
    options,
    caps,
    io,
    heartbeat,
    lists,
    listStore,
    scribe,
    ownLists: new OwnLists(listStore, scribe),
    thinker,
    roomStore,
    viewers,
    peers,
    rooms,
    puzzleStore: new PuzzleStore(db),
    world: createWorld(lists, thinker, now),
    analyst: new Analyst(lists, thinker),
    rates: options.rateLimit ? createRates() : NO_RATES,
    callers: new Callers(options),
    log: createLog(options.logLevel),
    /** Set once the node has begun to shut down. */
    state: { draining: false },
  };
}

export type Services = ReturnType<typeof createServices>;
