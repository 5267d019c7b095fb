import { createServer, type Server } from 'node:http';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Fullness } from './fullness.ts';

export interface Metrics {
  server: Server;
  /** `outcome` is "ok" or the refusal's code. */
  countCommand(outcome: string, milliseconds: number): void;
}

/** `gauges` maps each name to its help text and its reading. */
export function createMetrics(
  fullness: Fullness,
  gauges: Record<string, [help: string, read: () => number]>,
): Metrics {
  const register = new Registry();
  collectDefaultMetrics({ register });
  for (const [name, [help, read]] of Object.entries(gauges)) {
    const gauge: Gauge = new Gauge({ name, help, registers: [register], collect: () => gauge.set(read()) });
  }
  const used: Gauge = new Gauge({
    name: 'hangman_cap_used_ratio',
    help: 'How much of each cap is used, from 0 to 1',
    labelNames: ['cap'],
    registers: [register],
    collect() {
      for (const [cap, share] of fullness.shares()) used.set({ cap }, share);
    },
  });
  const commands = new Histogram({
    name: 'hangman_command_seconds',
    help: 'Time from a command to its acknowledgement',
    labelNames: ['outcome'],
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 5],
    registers: [register],
  });
  return {
    server: createServer(async (request, response) => {
      if (request.url !== '/metrics') return response.writeHead(404).end();
      const text = await register.metrics();
      return response.writeHead(200, { 'Content-Type': register.contentType }).end(text);
    }),
    countCommand: (outcome, milliseconds) => commands.observe({ outcome }, milliseconds / 1000),
  };
}
