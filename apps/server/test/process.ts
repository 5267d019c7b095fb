import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const bin = fileURLToPath(new URL('../../../bin/hangman.js', import.meta.url));

/**
 * Starts the built `hangman serve` on 127.0.0.1 with a folder of its own. `wrap` is a command to run it under.
 * After `kill()`, `restart()` brings it back on the same port and database. `stop()` cleans up.
 */
export async function serve(args = [], { db = undefined, wrap = [], command = bin } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-'));
  const server = {
    url: '',
    port: 0,
    db: db ?? join(folder, 'hangman.db'),
    folder,
    output: '',
    log: '',
    pid: 0,
  };
  let child;

  async function restart() {
    const flags = ['--host', '127.0.0.1', '--port', String(server.port), '--db', server.db, ...args];
    const [program, ...rest] = [...wrap, process.execPath, command, 'serve', ...flags];
    child = spawn(program, rest, { cwd: folder, stdio: ['ignore', 'pipe', 'pipe'] });
    server.pid = child.pid;
    child.stderr.on('data', (text) => {
      server.log += text;
    });
    server.output = await new Promise((resolve, reject) => {
      child.stdout.once('data', (text) => resolve(String(text)));
      child.once('close', () => reject(new Error(`The server did not start: ${server.log}`)));
    });
    server.url = /Local: +(\S+)/.exec(server.output)[1];
    server.port = Number(new URL(server.url).port);
  }

  /** Gives the exit status. */
  async function kill(signal = 'SIGKILL') {
    if (child.exitCode === null && child.signalCode === null) {
      child.kill(signal);
      await once(child, 'close');
    }
    return child.exitCode;
  }

  async function stop() {
    await kill();
    rmSync(folder, { recursive: true, force: true });
  }

  await restart();
  return Object.assign(server, { restart, kill, stop });
}
