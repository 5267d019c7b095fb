import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { findProgram } from '../../../scripts/programs.ts';
import { scratch } from '../../cli/test/hangman.ts';
import { eventually } from './client.ts';
import { freePort } from './postgres.ts';

const caddy = findProgram('HANGMAN_CADDY');
export const hasCaddy = caddy !== undefined;

/** Caddy listens on one loopback port, signs its own certificate, asks nobody and leaves the trust store alone. */
const KEEP_TO_ITSELF = `{
  admin off
  default_bind 127.0.0.1
  auto_https disable_redirects
  local_certs
  skip_install_trust
  ocsp_stapling off
  storage file_system storage
}
`;

/** Starts Caddy before a server for one test, with `deploy/Caddyfile`. `ca` is the certificate to trust. */
export async function startCaddy(server) {
  const folder = scratch();
  const site = readFileSync(new URL('../../../deploy/Caddyfile', import.meta.url), 'utf8');
  writeFileSync(join(folder, 'Caddyfile'), KEEP_TO_ITSELF + site);
  const DOMAIN = `127.0.0.1:${await freePort()}`;
  const child = spawn(caddy, ['run', '--config', 'Caddyfile'], {
    cwd: folder,
    env: { HOME: folder, DOMAIN, UPSTREAM: `127.0.0.1:${server.port}` },
    stdio: 'ignore',
  });
  onTestFinished(async () => {
    if (child.kill('SIGKILL')) await once(child, 'exit');
  });
  const url = `https://${DOMAIN}/`;
  const ca = await eventually(() =>
    readFileSync(join(folder, 'storage/pki/authorities/local/root.crt'), 'ascii'),
  );

  /** A GET, or with a body a POST, as the page would send it. */
  async function ask(path, body = undefined, headers = {}) {
    const options = {
      ca,
      method: body ? 'POST' : 'GET',
      headers: { Origin: `https://${DOMAIN}`, ...headers },
    };
    const [response] = await once(request(url + path, options).end(JSON.stringify(body)), 'response');
    return { status: response.statusCode, text: await text(response) };
  }
  await eventually(() => ask('healthz'));
  return { url, ca, ask };
}
