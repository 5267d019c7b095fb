import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../shell.js';

interface Launch {
  db?: string;
  /** A command to run it under. */
  wrap?: string[];
  /** The script to run in place of the built command. */
  command?: string;
  /** Flags for Node itself. */
  node?: string[];
}

export type ServerProcess = Awaited<ReturnType<typeof serve>>;

/**
 * Starts the built `hangman serve` on 127.0.0.1 with a folder of its own.
 * After `kill()`, `restart()` brings it back on the same port and database. `stop()` cleans up.
 */
export async function serve(args: string[] = [], launch: Launch = {}) {
  const { db, wrap = [], command = join(root, 'bin/hangman.js'), node = [] } = launch;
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
  let child: ChildProcess;

  async function restart() {
    const flags = ['--host', '127.0.0.1', '--port', String(server.port), '--db', server.db, ...args];
    const [program = '', ...rest] = [...wrap, process.execPath, ...node, command, 'serve', ...flags];
    child = spawn(program, rest, { cwd: folder, stdio: ['ignore', 'pipe', 'pipe'] });
    server.pid = child.pid ?? 0;
    child.stderr?.on('data', (text) => {
      server.log += text;
    });
    server.output = await new Promise<string>((resolve, reject) => {
      child.stdout?.once('data', (text) => resolve(String(text)));
      child.once('close', () => reject(new Error(`The server did not start: ${server.log}`)));
    });
    server.url = /Local: +(\S+)/.exec(server.output)?.[1] ?? '';
    server.port = Number(new URL(server.url).port);
  }

  /** Gives the exit status. */
  async function kill(signal: NodeJS.Signals = 'SIGKILL') {
    if (child.exitCode === null && child.signalCode === null) {
      child.kill(signal);
      await once(child, 'close');
    }
    return child.exitCode;
  }

  function cleanUp() {
    process.off('exit', cleanUp);
    child.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true });
  }

  async function stop() {
    await kill();
    cleanUp();
  }

  // A listener for each server that is running, of which a test may have many.
  process.setMaxListeners(0).on('exit', cleanUp);
  await restart();
  return Object.assign(server, { restart, kill, stop });
}
