import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../../../scripts/programs.ts';
import { hangman, scratch } from '../../cli/test/hangman.ts';
import { connect, startServer, table } from './client.ts';
import { loadFormat } from './old-formats.ts';
import { hasPostgres, startPostgres } from './postgres.ts';
import { runSql } from './stores.ts';

const page = readFileSync(new URL('../../../docs/deployment.md', import.meta.url), 'utf8');

/** Runs the command of the deployment page that starts so, as it stands there. */
function follow(start, env, cwd = scratch()) {
  const [command] = new RegExp(`${start}[^\`]+`).exec(page);
  execFileSync('sh', ['-c', command], { cwd, env: { ...process.env, ...env }, stdio: 'pipe' });
}

// `restore` gives the database to start the server on.
const sqlite = async () => ({
  db: join(scratch(), 'hangman.db'),
  backUp: (db) => /as (.+)\./.exec(hangman(['backup', scratch(), '--db', db]).stdout)[1],
  async restore(COPY, db) {
    follow('cp "\\$COPY"', { COPY }, dirname(db));
    return db;
  },
});

async function postgres() {
  const { database, stop } = await startPostgres();
  onTestFinished(stop);
  const PATH = [dirname(realpathSync(findProgram('HANGMAN_INITDB'))), process.env.PATH].join(delimiter);
  return {
    db: await database(),
    backUp(DATABASE_URL) {
      const COPY = join(scratch(), 'hangman.dump');
      follow('pg_dump --', { PATH, COPY, DATABASE_URL });
      return COPY;
    },
    async restore(COPY) {
      const DATABASE_URL = await database();
      follow('pg_restore --', { PATH, COPY, DATABASE_URL });
      return DATABASE_URL;
    },
  };
}

describe.skipIf(process.platform === 'win32')('the steps of the deployment page', () => {
  describe.each([['SQLite', sqlite], ...(hasPostgres ? [['PostgreSQL', postgres]] : [])])(
    'on %s',
    (_, open) => {
      test('bring a game back as it was backed up, after a crash', async () => {
        const { db, backUp, restore } = await open();
        const server = await startServer([], { db });
        const { code, suspect } = await table(server, 'cat');
        await suspect.guess('c');
        const copy = backUp(db);
        await suspect.guess('ax');
        await server.kill();

        const restored = await startServer([], { db: await restore(copy, db) });
        const again = await connect(restored, { code, token: suspect.token });
        expect(again.view.round).toMatchObject({ board: 'C__', wrong: [] });
        await again.guess('at');
        expect(again.view.round.status).toBe('won');
      });

      test('upgrade a game under way, and go back to what the last release can open', async () => {
        const { db, backUp, restore } = await open();
        const { suspect } = await loadFormat(1, db);
        await runSql(db, 'DELETE FROM nodes');
        const contentsOf = (at) =>
          Promise.all(
            ['hangman', 'rooms ORDER BY code', 'lists'].map((from) => runSql(at, `SELECT * FROM ${from}`)),
          );
        const before = await contentsOf(db);
        const copy = backUp(db);

        const server = await startServer([], { db });
        const player = await connect(server, suspect);
        await player.guess('c');
        expect(player.view.round.board).toMatch(/^C__É /);
        await server.kill('SIGTERM');

        expect(await contentsOf(await restore(copy, join(scratch(), 'hangman.db')))).toEqual(before);
      });
    },
  );

  test('keep what they replace, and move nothing if the copy is missing', async () => {
    const { db, backUp, restore } = await sqlite();
    const server = await startServer([], { db });
    const copy = backUp(db);
    const { code } = await table(server, 'cat');
    await server.kill();
    const files = readdirSync(dirname(db));
    await expect(restore(`${copy}.absent`, db)).rejects.toThrow(/absent/);
    expect(readdirSync(dirname(db))).toEqual(files);

    await restore(copy, db);
    const [, aside] = readdirSync(dirname(db)).sort();
    expect(await runSql(join(dirname(db), aside, 'hangman.db'), 'SELECT code FROM rooms')).toEqual([
      { code },
    ]);
  });
});
