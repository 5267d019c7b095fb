import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

async function compress(path: string) {
  const content = await readFile(path);
  await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
  // Brotli would spend seconds of each build on the word lists.
  if (!path.endsWith('.txt')) await writeFile(`${path}.br`, await promisify(brotliCompress)(content));
}

/** Writes compressed copies beside each script, style sheet and list, so the server never compresses. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    async writeBundle({ dir = '' }, bundle) {
      const names = Object.keys(bundle).filter((name) => /\.(js|css|svg|txt)$/.test(name));
      await Promise.all(names.map((name) => compress(join(dir, name))));
    },
  };
}
