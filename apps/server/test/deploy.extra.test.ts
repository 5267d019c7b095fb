import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../../../scripts/programs.ts';
import { root } from '../../../scripts/shell.js';
import { bin, scratch } from '../../cli/test/hangman.ts';
import { hasCaddy, startCaddy } from './caddy.ts';
import { connect, startServer, table } from './client.ts';
import { freePort } from './postgres.ts';
import { runSql } from './stores.ts';

const deploy = join(root, 'deploy');
const read = (name) => readFileSync(join(deploy, name), 'utf8');
const compose = findProgram('HANGMAN_COMPOSE');
const analyze = findProgram('HANGMAN_SYSTEMD_ANALYZE');

/** A PATH that has Node and the built `hangman`. */
function installedPath() {
  const folder = scratch();
  symlinkSync(bin, join(folder, 'hangman'));
  return [folder, dirname(process.execPath)].join(delimiter);
}

/** Starts a server by a command of `deploy/`, on loopback. */
async function launch([program, ...args], settings) {
  const PORT = String(await freePort());
  const env = { ...settings, PATH: installedPath(), HOST: '127.0.0.1', PORT };
  const child = spawn(program, args, { env, cwd: scratch(), stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = once(child, 'exit');
  onTestFinished(() => void child.kill('SIGKILL'));
  await Promise.race([once(child.stdout, 'data'), exited]);
  return { env, url: `http://127.0.0.1:${PORT}/`, stop: () => child.kill() && exited };
}

const settingsIn = (line) => Object.fromEntries(line.split(' ').map((setting) => setting.split('=')));

test.runIf(process.platform === 'linux').each([[[]], [['--base-path', '/hangman']]])(
  'the image’s health check passes only while its command serves, with the flags %j',
  async (flags) => {
    const data = scratch();
    const dockerfile = read('Dockerfile').replaceAll('/data', data);
    const words = (instruction) =>
      JSON.parse(new RegExp(`^${instruction} .*?(\\[.*)`, 'm').exec(dockerfile)[1]);
    const settings = settingsIn(/^ENV (.*)/m.exec(dockerfile)[1]);
    const server = await launch([...words('ENTRYPOINT'), ...words('CMD'), ...flags], settings);
    const [program, ...args] = words('HEALTHCHECK');
    const check = () => spawnSync(program, args, { env: server.env }).status;
    expect(check()).toBe(0);
    expect(readdirSync(data)).toContain('hangman.db');
    expect(await server.stop()).toEqual([0, null]);
    expect(check()).toBe(1);
  },
);

function composeConfig(settings) {
  const file = join(scratch(), '.env');
  writeFileSync(file, settings);
  const options = { cwd: deploy, env: { PATH: process.env.PATH }, encoding: 'utf8' };
  return spawnSync(compose, ['--env-file', file, '-f', 'compose.yaml', 'config'], options);
}

test.skipIf(!compose)('the compose file is valid, publishes Caddy alone, and asks for a domain', () => {
  const { status, stdout } = composeConfig('DOMAIN=games.example.org\nLEGAL_URL=https://example.org/legal\n');
  expect(status).toBe(0);
  const service = (name) => new RegExp(`^  ${name}:\\n(    .*\\n)+`, 'm').exec(stdout)[0];
  expect(service('caddy')).toMatch(/DOMAIN: games\.example\.org.*ports:/s);
  expect(service('hangman')).toContain('LEGAL_URL: https://example.org/legal');
  expect(service('hangman')).not.toContain('ports:');
  expect(stdout).toContain('enable_ipv6: true');
  expect(composeConfig('').stderr).toContain('set DOMAIN in deploy/.env');
});

test('git ignores the backups that the docs fetch into deploy/', () => {
  const [, folder] = /compose cp hangman:\S+\/(\S+) \.`/.exec(read('../docs/deployment.md'));
  expect(spawnSync('git', ['check-ignore', `${folder}/hangman.db`], { cwd: deploy }).status).toBe(0);
});

test.skipIf(!analyze)('systemd finds no fault in the units', () => {
  const units = readdirSync(deploy).filter((name) => /\.(service|timer)$/.test(name));
  const paths = units.map((name) => join(deploy, name));
  const { status, stderr } = spawnSync(analyze, ['verify', ...paths], { encoding: 'utf8' });
  // A setting that it does not know is only a warning, and so are the faults of the system's own units.
  expect([status, stderr.split('\n').filter((line) => line.includes('hangman'))]).toEqual([0, []]);
});

test.runIf(process.platform === 'linux')(
  'the backup unit copies the database that the server’s unit plays on',
  async () => {
    const state = scratch();
    function unit(name) {
      const text = read(name).replaceAll('/var/lib', state);
      const value = (key) => new RegExp(`^${key}=(.*)`, 'm').exec(text)[1];
      for (const folder of value('StateDirectory').split(' '))
        mkdirSync(join(state, folder), { recursive: true });
      return [value('ExecStart').replace(' $FLAGS', '').split(' '), settingsIn(value('Environment'))];
    }
    const { code } = await table(await launch(...unit('hangman.service')), 'cat');
    const [[program, ...args], settings] = unit('hangman-backup.service');
    const { stdout } = spawnSync(program, args, {
      env: { ...settings, PATH: installedPath() },
      encoding: 'utf8',
    });
    expect(await runSql(/as (.+)\./.exec(stdout)[1], 'SELECT code FROM rooms')).toEqual([{ code }]);
  },
);

test.skipIf(!hasCaddy)(
  'behind Caddy, a round is played over https, by WebSocket and by polling',
  async () => {
    const proxy = await startCaddy(await startServer(['--trust-proxy', '1']));
    const post = async (path, body) => JSON.parse((await proxy.ask(path, body)).text);
    expect((await proxy.ask('')).text).toContain('<base href="/"');
    const { code, token } = await post('api/rooms', { name: 'Ada', role: 'judge' });
    const guest = await post(`api/rooms/${code}/players`, { name: 'Ben' });
    const tls = { ca: proxy.ca, extraHeaders: { Origin: new URL(proxy.url).origin } };
    const judge = await connect(proxy, { code, token }, { ...tls, transports: ['polling'] });
    const suspect = await connect(proxy, { code, ...guest }, tls);
    await judge.act('setPhrase', { phrase: 'cat' });
    await suspect.guess('cat');
    await judge.sees({ round: { status: 'won' } });
    expect((await proxy.ask('api/info', undefined, { Origin: 'https://example.org' })).status).toBe(403);
  },
);
