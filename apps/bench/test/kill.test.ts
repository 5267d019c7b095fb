import { copyFileSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startServer } from '../../server/test/client.ts';
import { describeStores } from '../../server/test/stores.ts';
import { killUnderLoad } from '../src/kill/trial.ts';

describeStores((database) => {
  test('a killed server loses no acknowledged move and applies none twice, in a duel, a race or homework', async () => {
    const server = await startServer(['--no-rate-limit'], { db: await database() });
    const tally = await killUnderLoad(server, 5, 21);
    expect(tally).toMatchObject({ lost: 0, doubled: 0, misreported: 0 });
    expect(tally.reported).toBeGreaterThan(0);
    expect(tally.acknowledged).toBeGreaterThan(200);
    expect(tally.resent).toBeGreaterThan(20);
  });
});

test('a server that comes back with an older database is found out', async () => {
  const server = await startServer(['--no-rate-limit']);
  const files = [server.db, `${server.db}-wal`];
  let restarts = 0;
  async function restart() {
    for (const file of files)
      restarts === 0 ? copyFileSync(file, `${file}.old`) : copyFileSync(`${file}.old`, file);
    rmSync(`${server.db}-shm`);
    restarts++;
    await server.restart();
  }
  const tally = await killUnderLoad({ ...server, restart }, 2, 5);
  expect(tally.lost).toBeGreaterThan(0);
});
