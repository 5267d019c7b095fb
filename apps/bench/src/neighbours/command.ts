import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { type ServerProcess, serve } from '../../../../scripts/harness/server.ts';
import { percentile } from '../speed/statistics.ts';
import { act, callerAt, nextMove, randomWord } from './caller.ts';
import { LOADS } from './loads.ts';
import { seatNeighbour } from './neighbour.ts';

// These only name the two callers in a header. They are reserved for documentation.
const [NEIGHBOUR, OTHER] = ['192.0.2.1', '192.0.2.2'];
const WARM_UP = 3_000;
const BESIDE_EACH_LOAD = 5_000;
const BULKY_WORDS = 620_000;
const EDITS = 4;

const row = (...cells: string[]) => console.log(`| ${cells.join(' | ')} |`);

function describe(waits: number[], alone: number): string {
  const [median, worst] = [percentile(waits, 50), percentile(waits, 100)];
  return `${median.toFixed(0)} (${(median / alone).toFixed(1)}×), ${worst.toFixed(0)}`;
}

async function measureWaits({ url, db }: ServerProcess): Promise<void> {
  const play = await seatNeighbour(callerAt(url, NEIGHBOUR), db);
  await play(WARM_UP);
  console.log("A neighbour's wait in ms: the median, as a multiple of the median alone, and the worst\n");
  row('Another address asks for', 'Easy deal', 'Clever answer', 'Computer move');
  row('---', '--:', '--:', '--:');
  let alone: number[] | undefined;
  for (const [name, load] of Object.entries(LOADS)) {
    let loading = true;
    const clients = (await load(callerAt(url, OTHER))).map(async (work) => {
      while (loading) await work();
    });
    const waits = await play(BESIDE_EACH_LOAD);
    loading = false;
    await Promise.all(clients);
    alone ??= waits.map((each) => percentile(each, 50));
    row(name, ...waits.map((each, kind) => describe(each, alone?.[kind] ?? Number.NaN)));
  }
}

async function measureMemory({ url, pid }: ServerProcess): Promise<void> {
  const owner = callerAt(url, OTHER);
  const words = Array.from({ length: BULKY_WORDS }, () => randomWord(7)).join('\n');
  const { id, key } = await owner.must<{ id: string; key: string }>('lists', words);
  for (let edits = 0; edits <= EDITS; edits++) {
    if (edits > 0) await owner.must(`lists/${id}`, { add: [{ phrase: randomWord(8) }] }, 'PATCH', key);
    const line = await owner.open('suspect', { judge: 'clever', list: id });
    await act(line, nextMove(line));
    line.close();
  }
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const megabytes = (field: string) =>
    Math.round((Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) * 1024) / 1e6);
  const scenario = `${BULKY_WORDS.toLocaleString('en')} words, edited ${EDITS} times between clever rounds`;
  console.log(
    `\n${scenario}: ${megabytes('VmHWM')} MB resident at the peak, ${megabytes('VmRSS')} MB at the end`,
  );
}

const PARTS = { waits: measureWaits, memory: measureMemory };

export function addNeighbours(program: Command): void {
  const command = program
    .command('neighbours')
    .description("time one address's moves beside another's slow requests, and weigh a bulky list (Linux)");
  command
    .addArgument(command.createArgument('[part]', 'only this part').choices(Object.keys(PARTS)))
    .action(async (only?: string) => {
      for (const [name, measure] of Object.entries(PARTS)) {
        if (only && only !== name) continue;
        const server = await serve(['--no-rate-limit', '--trust-proxy']);
        await measure(server).finally(server.stop);
      }
      // The clients that are still connected would keep the process alive.
      process.exit(0);
    });
}
