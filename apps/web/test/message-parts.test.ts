import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import config from '../lingui.config.ts';

const WEB = fileURLToPath(new URL('..', import.meta.url));
const SOURCE = join(WEB, 'src');

const IMPORT = /^(?:import|export) (?!type )[^;]*?from '(\.[^']+\.tsx?)';/gm;
/** With no part named after the import. */
const LOADED_PLAINLY = /\b(?:later|page)\(\(\) => import\('([^']+)'\)\)/g;

const namedIn = (file, pattern) =>
  [...readFileSync(file, 'utf8').matchAll(pattern)].map(([, path]) => join(dirname(file), path));

function runWith(entry) {
  const files = new Set([entry]);
  for (const file of files) for (const imported of namedIn(file, IMPORT)) files.add(imported);
  return files;
}

test('code that is loaded without the desk’s messages uses none, or its page would not open', () => {
  const desk = config.catalogs
    .find(({ path }) => path.endsWith('/desk'))
    .include.map((path) => join(path.replace('<rootDir>', WEB)));
  const entries = readdirSync(SOURCE, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => namedIn(join(SOURCE, file), LOADED_PLAINLY));
  expect(entries).toContain(join(SOURCE, 'app/RoomPage.tsx'));
  const faults = entries.flatMap((entry) =>
    [...runWith(entry)]
      .filter((file) => desk.includes(file))
      .map((file) => `${relative(SOURCE, entry)} uses ${relative(SOURCE, file)}`),
  );
  expect(faults).toEqual([]);
});
