import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram } from '../../../scripts/programs.ts';
import { freePort } from './postgres.ts';

const nginx = findProgram('HANGMAN_NGINX');
export const hasNginx = nginx !== undefined;

/** The flags that the deployment page pairs with its configuration. */
export const PROXIED = ['--base-path', '/hangman', '--trust-proxy', 'loopback'];

/** Starts nginx before these nodes, with the configuration of the deployment page. */
export async function startNginx(nodes, { blockWebSocket = false } = {}) {
  const page = readFileSync(new URL('../../../docs/deployment.md', import.meta.url), 'utf8');
  const port = await freePort();
  const documented = /```nginx\n(.*?)```/s
    .exec(page)[1]
    .replace('server 127.0.0.1:3000;', nodes.map((node) => `server 127.0.0.1:${node.port};`).join('\n'))
    .replace(
      'listen 80;',
      `listen 127.0.0.1:${port};${blockWebSocket ? 'if ($http_upgrade) { return 403; }' : ''}`,
    );
  const folder = mkdtempSync(join(tmpdir(), 'hangman-nginx-'));
  chmodSync(folder, 0o755);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const whole = `daemon off; pid nginx.pid; events {} http { access_log off; ${temporary.join('')} ${documented} }`;
  writeFileSync(join(folder, 'nginx.conf'), whole);
  const child = spawn(nginx, ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], { stdio: 'inherit' });

  const url = `http://127.0.0.1:${port}/hangman/`;
  while (child.exitCode === null && !(await fetch(`${url}healthz`).catch(() => false))) await sleep(50);
  return {
    url,
    async stop() {
      if (child.kill()) await once(child, 'exit');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
