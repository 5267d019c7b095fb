import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from 'commander';
import { createRoom } from '../../../scripts/harness/client.ts';
import { serve } from '../../../scripts/harness/server.ts';
import { openLine } from './kill/line.ts';
import { percentile } from './speed/statistics.ts';

const BETWEEN_GUESSES = 5;

/** Random words, which compress worst, of seven letters each. */
function listOf(count: number): Blob {
  const word = () => String.fromCharCode(...Array.from({ length: 7 }, () => randomInt(97, 123)));
  return new Blob([Array.from({ length: count }, word).join('\n')]);
}

async function call(url: string, init: RequestInit): Promise<{ id: string; key: string }> {
  const response = await fetch(url, init);
  if (!response.ok) throw new Error(`${response.status}: ${await response.text()}`);
  return (await response.json()) as { id: string; key: string };
}

/** Plays in a room of its own while the work runs, and reports how long each guess took to be acknowledged. */
async function guessDuring<T>(url: string, name: string, work: () => Promise<T>): Promise<T> {
  const line = await openLine(url, await createRoom(url, 'suspect', { judge: 'file' }));
  const waits: number[] = [];
  const start = performance.now();
  let took: number | undefined;
  const result = work().finally(() => {
    took = performance.now() - start;
  });
  for (let sent = 0; took === undefined; sent++) {
    const { number: round, status, keyboard, hits, wrong } = line.view().round;
    const letter = [...keyboard].find((key) => !hits.includes(key) && !wrong.includes(key)) ?? '';
    const action = status === 'guessing' ? ({ type: 'guess', letter } as const) : ({ type: 'next' } as const);
    const before = performance.now();
    const refusal = await line.send({ id: String(sent), round, ...action });
    if (!refusal && action.type === 'guess') waits.push(performance.now() - before);
    await sleep(BETWEEN_GUESSES);
  }
  line.close();
  const [median, p99, worst] = [50, 99, 100].map((rank) => percentile(waits, rank).toFixed(1));
  console.log(
    `${name}: ${(took / 1000).toFixed(2)} s; ${waits.length} guesses, p50 ${median} ms, p99 ${p99} ms, worst ${worst} ms`,
  );
  return result;
}

async function measure(url: string): Promise<void> {
  await guessDuring(url, 'Nothing else', () => sleep(5_000));
  for (const count of [100_000, 655_000]) {
    const body = listOf(count);
    const size = `${count.toLocaleString('en')} words`;
    const { id, key } = await guessDuring(url, `Saving ${size}`, () =>
      call(`${url}api/lists`, { method: 'POST', body }),
    );
    const edit = {
      method: 'PATCH',
      headers: { authorization: `Bearer ${key}` },
      body: '{"add":[{"phrase":"yacht"}]}',
    };
    await guessDuring(url, `Adding one to ${size}`, () => call(`${url}api/lists/${id}`, edit));
    await guessDuring(url, `First round from ${size}`, () =>
      createRoom(url, 'suspect', { judge: 'file', list: id }),
    );
  }
}

export function addUpload(program: Command): void {
  program
    .command('upload')
    .description('time guesses while large lists are saved, edited and dealt from')
    .action(async () => {
      const server = await serve(['--no-rate-limit']);
      await measure(server.url).finally(server.stop);
    });
}
