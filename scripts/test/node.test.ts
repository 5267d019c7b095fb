import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import semver from 'semver';
import { expect, test } from 'vitest';
import { scratch } from '../../apps/cli/test/hangman.ts';
import { root } from '../shell.js';

const read = (name) => readFileSync(join(root, name), 'utf8');
const RANGE = JSON.parse(read('package.json')).engines.node;

/** A checkout's first files, with nothing installed. */
function bareCheckout() {
  const cwd = scratch();
  const scripts = ['run', 'tasks', 'install', 'shell', 'stamp'].map((name) => `scripts/${name}.js`);
  for (const name of ['package.json', 'bin', ...scripts])
    cpSync(join(root, name), join(cwd, name), { recursive: true });
  return cwd;
}

/** Runs Node with some facts about `process` changed. */
function nodeAs(facts, args, cwd) {
  const pretend = `for (const [key, value] of Object.entries(${JSON.stringify(facts)})) Object.defineProperty(process, key, { value })`;
  const preload = `data:text/javascript,${encodeURIComponent(pretend)}`;
  return spawnSync(process.execPath, ['--import', preload, ...args], { cwd, encoding: 'utf8' });
}

test('every Node in the range suits all that builds and serves the game', () => {
  // The checks' own tools, and the WebAssembly stand-ins for systems that have no native bundler
  const notNeeded = /^(vitest|@faker-js\/faker|dependency-cruiser|watskeburt|strip-json-comments)@|wasm/;
  const asked = [
    ...read('pnpm-lock.yaml').matchAll(/^ {2}'?(\S+?)'?:\n.*\n {4}engines: \{node: '?([^',}]+)/gm),
  ];
  expect(asked.length).toBeGreaterThan(100);
  const fussier = asked.filter(([, name, range]) => !notNeeded.test(name) && !semver.subset(RANGE, range));
  expect(fussier.map(([, name, range]) => `${name} needs ${range}`)).toEqual([]);
});

test.each(['18.20.8', '20.18.3', '20.19.0', '21.7.3', '22.11.0', '22.12.0', '23.0.0', '24.1.0'])(
  'Node %s is let in only if it is in the range',
  (node) => {
    const { status } = nodeAs({ versions: { node } }, ['bin/check-node.js'], root);
    expect(status).toBe(semver.satisfies(node, RANGE) ? 0 : 1);
  },
);

test.each(['scripts/run.js', 'bin/hangman.js'])(
  '%s refuses a wrong Node before it does anything',
  (script) => {
    const cwd = bareCheckout();
    expect(nodeAs({ versions: { node: '22.11.0' } }, [script, 'start'], cwd)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(
        /^Hangman needs Node 20\.19 .* 22\.12 or later, and this is 22\.11\.0: [^\n]+\n$/,
      ),
    });
    expect(existsSync(join(cwd, 'node_modules'))).toBe(false);
  },
);

test('stamped work is done again on another Node or platform, and not otherwise', () => {
  const cwd = bareCheckout();
  const work =
    "import { whenChanged } from './scripts/stamp.js'; whenChanged(['bin'], 'stamp', () => console.log('done'))";
  writeFileSync(join(cwd, 'work.js'), work);
  const facts = {};
  const isDone = (change) => nodeAs(Object.assign(facts, change), ['work.js'], cwd).stdout === 'done\n';
  const changes = [{}, {}, { version: 'v99.0.0' }, { arch: 'mips' }, { platform: 'sunos' }, {}];
  expect(changes.map(isDone)).toEqual([true, false, true, true, true, false]);
});
