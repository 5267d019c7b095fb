import { type Command, Option } from 'commander';
import { startPostgres } from '../../../../scripts/harness/postgres.ts';
import { serve } from '../../../../scripts/harness/server.ts';
import { wholeNumber } from '../../../cli/src/shared/options.ts';
import { killUnderLoad } from './trial.ts';

interface Flags {
  kills: number;
  rooms: number;
  store: 'sqlite' | 'postgres' | 'both';
}

async function tryStore(name: string, db: string | undefined, { kills, rooms }: Flags): Promise<void> {
  const server = await serve(['--no-rate-limit'], { db });
  const tally = await killUnderLoad(server, kills, rooms).finally(server.stop);
  console.log(
    `${name}: ${kills} kills, ${tally.acknowledged} moves acknowledged, ${tally.resent} resent ` +
      `(${tally.caughtBetween} saved but unanswered): ${tally.lost} lost, ${tally.doubled} doubled; ` +
      `${tally.reported} results reported, ${tally.misreported} missing or extra`,
  );
  if (tally.lost > 0 || tally.doubled > 0 || tally.misreported > 0) process.exitCode = 1;
}

async function kill(flags: Flags): Promise<void> {
  if (flags.store !== 'postgres') await tryStore('SQLite', undefined, flags);
  if (flags.store === 'sqlite') return;
  const postgres = await startPostgres();
  await tryStore('PostgreSQL', await postgres.database(), flags).finally(postgres.stop);
}

export function addKill(program: Command): void {
  program
    .command('kill')
    .description('kill the server under load, and count acknowledged moves lost or doubled')
    .option('--kills <number>', 'kills on each store', wholeNumber(1, 10_000), 100)
    .option('--rooms <number>', 'rooms that play', wholeNumber(1, 1_000), 100)
    .addOption(
      new Option('--store <store>', 'the store').choices(['sqlite', 'postgres', 'both']).default('both'),
    )
    .action(kill);
}
