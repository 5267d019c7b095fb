import { fileURLToPath } from 'node:url';
import { build } from 'vite';

export async function buildWeb() {
  await build({ configFile: fileURLToPath(new URL('../vite.config.ts', import.meta.url)), logLevel: 'warn' });
}
