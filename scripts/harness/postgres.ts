import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, chownSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { findProgram } from '../programs.ts';

const initdb = findProgram('HANGMAN_INITDB');
export const hasPostgres = initdb !== undefined;

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** PostgreSQL refuses to run as root. */
function unprivileged(): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** A throwaway PostgreSQL on 127.0.0.1. `database()` gives the URL of a new, empty database. */
export async function startPostgres() {
  if (!initdb) throw new Error("PostgreSQL's server is not installed: install it, or set HANGMAN_INITDB.");
  const folder = mkdtempSync(join(tmpdir(), 'hangman-pg-'));
  const user = unprivileged();
  if (user.uid && user.gid) chownSync(folder, user.uid, user.gid);
  const port = await freePort();
  const run = (program: string, ...args: string[]) =>
    execFileSync(join(dirname(realpathSync(initdb)), program), ['-D', join(folder, 'data'), ...args], {
      ...user,
      cwd: folder,
      stdio: 'pipe',
    });
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
  const start = () => run('pg_ctl', 'start', '--wait', '-l', join(folder, 'log'), '-o', settings);
  const crash = () => run('pg_ctl', 'stop', '--wait', '-m', 'immediate');
  run('initdb', '--username=hangman', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync');
  start();

  function stop(): void {
    process.off('exit', stop);
    try {
      crash();
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }
  process.on('exit', stop);

  const urlOf = (name: string) => `postgres://hangman@127.0.0.1:${port}/${name}`;
  let databases = 0;
  return {
    start,
    crash,
    /** Restarts with encryption, under a certificate for 127.0.0.1 that signs itself. Gives its file. */
    encrypt() {
      const request = `req -x509 -nodes -newkey rsa:2048 -subj /CN=test -addext subjectAltName=IP:127.0.0.1
        -keyout server.key -out server.crt`;
      execFileSync('openssl', request.split(/\s+/), { ...user, cwd: join(folder, 'data'), stdio: 'pipe' });
      appendFileSync(join(folder, 'data/postgresql.conf'), 'ssl = on\n');
      crash();
      start();
      return join(folder, 'data/server.crt');
    },
    async database() {
      const name = `game${databases++}`;
      const client = new pg.Client(urlOf('postgres'));
      await client.connect();
      await client.query(`CREATE DATABASE ${name}`);
      await client.end();
      return urlOf(name);
    },
    stop,
  };
}
