import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../../cli/test/hangman.ts';
import { startServer } from './client.ts';
import { runSql } from './stores.ts';

export const DAY = 86_400_000;

/** Restarts the server, which then sweeps, as if it had run for so many days without a visit. */
export async function letDaysPass(server, days, daysRunning = days) {
  await server.kill();
  const back = (column) => `${column} = ${column} - ${Math.round(days * DAY)}`;
  const tables = ['rooms', 'reports', 'word_sets', 'keyrings', 'lists', 'classes', 'people'];
  await runSql(
    server.db,
    `${tables.map((table) => `UPDATE ${table} SET ${back('used_at')};`).join('')}
     UPDATE list_versions SET ${back('keep_until')};
     UPDATE overdue SET ${back('last_use')}, ${back('marked_at')};
     UPDATE hangman SET game_time = game_time + ${Math.round(daysRunning * DAY)}`,
  );
  await server.restart();
}

/** What the last sweep marked is then deleted. */
export const letGracePass = (server) => letDaysPass(server, 14);

/** A server whose own clock can be set wrong, by so many days from its next start. */
export async function startWithClock(db) {
  const script = join(scratch(), 'clock.cjs');
  const write = (days) =>
    writeFileSync(script, `const { now } = Date; Date.now = () => now() + ${days * DAY};`);
  write(0);
  const server = await startServer([], { db, node: ['--require', script] });
  async function setClock(days) {
    await server.kill();
    write(days);
    await server.restart();
  }
  return Object.assign(server, { setClock });
}
