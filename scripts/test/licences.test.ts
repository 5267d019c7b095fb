import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../apps/cli/test/hangman.ts';
import { licencesOf } from '../licences.ts';
import { root } from '../shell.js';

test.each([
  ['no notice', {}],
  ['an empty notice', { LICENSE: '\n' }],
  ['only its licence’s name', { 'README.md': `## License\n\nMIT\n\n## More\n\n${'Words. '.repeat(50)}` }],
])('a bundled package with %s stops the build', (_, files) => {
  const folder = join(scratch(), 'node_modules/bare');
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries({ 'package.json': '{"name":"bare"}', ...files }))
    writeFileSync(join(folder, name), text);
  const file = join(folder, 'index.js').replaceAll('\\', '/');
  expect(() => licencesOf([file])).toThrow('bare is bundled but has no notice');
});

test.each([
  ['lib/licences.txt', 'saxes', 'Isaac Z. Schlueter'],
  ['lib/licences.txt', 'pg-types', 'Brian M. Carlson'],
  ['lib/licences.txt', 'pgpass', 'Hannes Hörl'],
  ['web/licences/code.txt', 'react', 'Meta Platforms'],
  // Only a worker uses it.
  ['web/licences/code.txt', 'lru-cache', 'Isaac Z. Schlueter'],
  ['web/licences/service-worker.txt', 'workbox-precaching', 'Google'],
])('dist/%s has the notice of %s', (file, name, words) => {
  const notices = readFileSync(join(root, 'dist', file), 'utf8').split(/^# (?=\S+ \d+\.\d+\.\d+)/m);
  expect(notices.find((notice) => notice.startsWith(`${name} `))).toContain(words);
});
