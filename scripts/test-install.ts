// Installs the package outside the checkout, as users do, and plays it. The git install takes the last commit.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root, run } from './shell.js';

const folder = mkdtempSync(join(tmpdir(), 'hangman-install-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

async function play(url: string): Promise<void> {
  const script = /src="([^"]+\.js)"/.exec(await (await fetch(url)).text())?.[1];
  assert.ok(script, 'The home page has no script.');
  assert.equal((await fetch(new URL(script, url))).status, 200);
  for (const judge of ['file', 'clever']) {
    const body = JSON.stringify({ name: 'Ada', role: 'suspect', settings: { judge } });
    assert.equal((await fetch(`${url}api/rooms`, { method: 'POST', body })).status, 201);
  }
}

async function check(name: string, ...source: string[]): Promise<void> {
  const prefix = join(folder, name);
  run('npm', ['install', '--global', '--prefix', prefix, '--no-audit', '--no-fund', ...source]);
  const server = spawn(join(prefix, 'bin/hangman'), ['--host', '127.0.0.1', '--port', '0'], {
    cwd: prefix,
    env: { ...process.env, HOME: prefix, XDG_DATA_HOME: join(prefix, 'data'), DATABASE_URL: '' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [greeting] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
    const url = /http:\S+/.exec(String(greeting))?.[0];
    assert.ok(url, 'The installed server did not start.');
    await play(url);
    assert.ok(process.platform !== 'linux' || existsSync(join(prefix, 'data/hangman/hangman.db')));
    console.log(`Installed from ${name}, hangman serves the game.`);
  } finally {
    if (server.kill()) await once(server, 'exit');
  }
}

run('npm', ['pack', '--silent', '--pack-destination', folder]);
await check('the tarball', ...readdirSync(folder).map((tarball) => join(folder, tarball)));
await check('git', '--install-links', `git+${pathToFileURL(root)}`);
