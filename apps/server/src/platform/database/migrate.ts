import { setTimeout as sleep } from 'node:timers/promises';
import type { Upgrade } from './database.ts';
import { MIGRATIONS, STORE_FORMAT } from './migrations.ts';
import type { Script } from './script.ts';

/** How long a node waits for a migration, its own or another node's. */
export const MIGRATION_PATIENCE = 10 * 60_000;
/** A live node beats every second. */
const SILENCE_OF_THE_DEAD = 5_000;
const LISTEN_EVERY = 100;

export interface Session extends Script {
  /** False for a database that has none of our tables yet. */
  isSetUp(): Promise<boolean>;
}

interface Migratable extends Session {
  /** Runs `work` in a transaction, for which nodes that start together take turns. */
  alone<T>(work: (session: Session) => Promise<T>): Promise<T>;
  /** Keeps the database as it was before the transaction, and says where. */
  keepCopy?(format: number): string;
}

interface State {
  /** 0 for a new database. */
  format: number;
  /** When any node last beat, by the database's clock. */
  lastBeat?: number;
}

/** Stops at a database that this release must not touch. */
export async function readState(session: Session): Promise<State> {
  if (!(await session.isSetUp())) return { format: 0 };
  // Another format may have other columns.
  const [row] = await session.read<{ format?: unknown; wall_time?: number }>('SELECT * FROM hangman');
  const format = Number(row?.format);
  if (!Number.isInteger(format) || format < 1) throw new Error('its format is unknown');
  if (format > STORE_FORMAT) {
    throw new Error(
      `a newer release of Hangman wrote it (format ${format}; this release reads format ${STORE_FORMAT})`,
    );
  }
  return { format, lastBeat: row?.wall_time };
}

function checkNoBeat(before: State, now: State): void {
  if (now.lastBeat === before.lastBeat) return;
  throw new Error(
    'a server of an older release is still using it, so stop every such server and then start this one to upgrade it',
  );
}

/**
 * A node that was killed stays in `nodes`, and looks alive there while the game clock stands still. So this
 * listens for a beat instead, which also needs no two clocks to agree.
 */
async function checkOlderNodesGone(db: Session, found: State): Promise<void> {
  const end = performance.now() + SILENCE_OF_THE_DEAD;
  while (performance.now() < end && (await db.read('SELECT id FROM nodes')).length > 0) {
    await sleep(LISTEN_EVERY);
    const state = await readState(db);
    if (state.format === STORE_FORMAT) return;
    checkNoBeat(found, state);
  }
}

/** Brings a database to this release's format, wholly or not at all. */
export async function migrate(db: Migratable): Promise<Upgrade | undefined> {
  const found = await readState(db);
  if (found.format === STORE_FORMAT) return undefined;
  if (found.format > 0) await checkOlderNodesGone(db, found);
  return db.alone(async (session) => {
    const { format: from } = await readState(session);
    if (from === STORE_FORMAT) return undefined;
    let upgrade: Upgrade | undefined;
    if (from > 0) {
      // Writing the row holds back any beat from here to the commit.
      await session.run('UPDATE hangman SET format = format');
      checkNoBeat(found, await readState(session));
      upgrade = { from, copy: db.keepCopy?.(from) };
    }
    for (const migration of MIGRATIONS.slice(from)) await migration(session);
    await session.run(`UPDATE hangman SET format = ${STORE_FORMAT}`);
    return upgrade;
  });
}
