import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { context } from 'esbuild';
import { createServer } from 'vite';
import { bundle } from './bundle.ts';
import { root } from './shell.js';

const port = process.env.PORT ?? '3000';
let server: ChildProcess | undefined;

async function stopServer(): Promise<void> {
  if (server?.kill()) await once(server, 'exit');
}

/** Rooms are stored, so the browsers carry on where they were. */
async function restartServer(): Promise<void> {
  await stopServer();
  const flags = ['--host', '127.0.0.1', '--port', port, ...process.argv.slice(2)];
  server = spawn(process.execPath, [join(root, 'bin/hangman.js'), 'serve', ...flags], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

// From here on dist/ follows the edits, so the next build must not trust it.
rmSync(join(root, 'dist/.built'), { force: true });
const builder = await context({
  ...bundle,
  plugins: [
    {
      name: 'restart',
      setup: (build) => build.onEnd(({ errors }) => (errors.length > 0 ? undefined : restartServer())),
    },
  ],
});
await builder.watch();

process.env.HANGMAN_DEV_SERVER = `http://127.0.0.1:${port}`;
const web = await createServer({ root: join(root, 'apps/web') });
await web.listen();
web.printUrls();
process.on('exit', () => server?.kill());
