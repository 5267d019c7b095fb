import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { importFaults } from '../structure/imports.ts';
import { RULES } from '../structure/rules.ts';

const PACKAGES = ['packages/engine', 'packages/words', 'apps/server'];

/** The rules broken by a checkout in which each first file imports a type from the second, a file or a package. */
async function brokenBy(imports) {
  const checkout = realpathSync(mkdtempSync(join(tmpdir(), 'hangman-')));
  onTestFinished(() => rmSync(checkout, { recursive: true }));
  function append(file, text) {
    mkdirSync(dirname(join(checkout, file)), { recursive: true });
    writeFileSync(join(checkout, file), text, { flag: 'a' });
  }
  mkdirSync(join(checkout, 'scripts'));
  mkdirSync(join(checkout, 'node_modules/@hangman'), { recursive: true });
  for (const folder of PACKAGES) {
    append(`${folder}/package.json`, '{ "exports": "./src/index.ts" }');
    append(`${folder}/src/index.ts`, '');
    symlinkSync(
      join(checkout, folder),
      join(checkout, 'node_modules/@hangman', folder.split('/')[1]),
      'junction',
    );
  }
  for (const [from, to] of imports) {
    const isFile = /\.tsx?$/.test(to);
    if (isFile) append(to, '');
    append(from, `import type {} from '${isFile ? `./${relative(dirname(from), to)}` : to}';\n`);
    if (from.endsWith('.tsx')) append(from, 'console.log(<p>Hello</p>);\n');
  }
  return [...new Set((await importFaults(checkout)).map(({ rule }) => rule))];
}

const web = (file) => `apps/web/src/${file}`;
const server = (file) => `apps/server/src/${file}`;

const BREACHES = [
  ['file-cycle', [web('ui/A.tsx'), web('ui/B.tsx')], [web('ui/B.tsx'), web('ui/A.tsx')]],
  [
    'folder-cycle',
    [web('game/room/a.ts'), web('game/setup/edit/b.ts')],
    [web('game/setup/view/c.ts'), web('game/review/d.ts')],
    [web('game/review/e.ts'), web('game/room/f.ts')],
  ],
  ['package-to-app', ['packages/words/src/a.ts', '@hangman/server']],
  ['entry-points', [server('a.ts'), 'packages/words/src/library/b.ts']],
  ['bench-entry-points', ['apps/bench/src/a.ts', 'packages/words/src/library/b.ts']],
  ['engine-alone', ['packages/engine/src/a.ts', '@hangman/words']],
  ['engine-alone', ['packages/engine/src/a.ts', 'node:fs']],
  ['client-without-react', ['packages/client/src/a.ts', 'react']],
  ['server-platform', [server('platform/a.ts'), server('rooms/b.ts')]],
  ['server-platform', [server('platform/a.ts'), server('all.ts')], [server('all.ts'), server('rooms/b.ts')]],
  ['web-features', [web('features/home/A.tsx'), web('app/b.ts')]],
  ['web-features', [web('features/home/A.tsx'), web('features/homework/b.ts')]],
  ['web-game', [web('game/room/A.tsx'), web('features/home/b.ts')]],
  ['web-ui', [web('ui/A.tsx'), web('game/room/b.ts')]],
  ['web-base', [web('lib/a.ts'), web('ui/B.tsx')]],
  ['web-base', [web('locales/a.ts'), web('game/room/b.ts')]],
  ['unresolved', [server('a.ts'), '@hangman/words/inner']],
];

test.each(BREACHES)('the rule %s stops %j', async (rule, ...imports) => {
  expect(await brokenBy(imports)).toEqual([rule]);
});

test('every rule is shown to fail', () => {
  expect(BREACHES.map(([rule]) => rule)).toEqual(expect.arrayContaining(RULES.map(({ name }) => name)));
});

test('imports that run with the layers pass', async () => {
  const imports = [
    ['apps/cli/src/a.ts', '@hangman/server'],
    [server('rooms/a.ts'), '@hangman/words'],
    [server('rooms/a.ts'), server('platform/b.ts')],
    [web('app/A.tsx'), web('features/home/B.tsx')],
    [web('features/home/B.tsx'), web('game/room/C.tsx')],
    [web('game/room/C.tsx'), web('ui/D.tsx')],
    [web('ui/D.tsx'), web('lib/e.ts')],
    [web('lib/e.ts'), web('locales/f.ts')],
  ];
  expect(await brokenBy(imports)).toEqual([]);
});
