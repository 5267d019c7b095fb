import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'vite';
import { codeLicences } from './code-licences.ts';
import { TARGET } from './targets.ts';

/** The large encoding detector serves only the statistics page. */
const isNeeded = (name: string) => name.startsWith('assets/') && !name.includes('/decoding-');

/** The fonts that a language needs besides the Latin ones. */
const FONTS = { pl: /-latin-ext-/, uk: /-cyrillic-/, ar: /rubik-arabic-/ };

/** The only languages for which a file is fetched ahead. A folder of `assets` belongs to the language of that name. */
function languagesOf(name: string): string[] | undefined {
  if (!name.endsWith('.woff2')) return /^assets\/(\w+)\//.exec(name)?.slice(1);
  if (/-latin-(?!ext)/.test(name)) return undefined;
  return Object.entries(FONTS).flatMap(([language, pattern]) => (pattern.test(name) ? language : []));
}

/** Builds `sw.js`, with the list of this release's files inside it. */
export function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    async writeBundle({ dir = '' }, bundle) {
      const sizeOf = (name: string) => statSync(join(dir, name)).size;
      const digestOf = (name: string) =>
        createHash('sha256')
          .update(readFileSync(join(dir, name)))
          .digest('hex');
      // They are fetched one at a time, and a first press may have to share the line with one: the small go first.
      const hashed = Object.keys(bundle)
        .filter(isNeeded)
        .sort((a, b) => sizeOf(a) - sizeOf(b));
      const files = [
        { url: './', revision: digestOf('index.html') },
        ...['icon.svg', 'manifest.webmanifest'].map((url) => ({ url, revision: digestOf(url) })),
        ...hashed.map((url) => ({ url, revision: null, languages: languagesOf(url) })),
      ];
      await build({
        configFile: false,
        logLevel: 'warn',
        publicDir: false,
        plugins: Object.values(codeLicences('licences/service-worker.txt')),
        define: { FILES: JSON.stringify(files) },
        build: {
          outDir: dir,
          emptyOutDir: false,
          target: TARGET,
          rolldownOptions: {
            input: fileURLToPath(new URL('../service-worker/sw.ts', import.meta.url)),
            output: { format: 'iife', entryFileNames: 'sw.js' },
          },
        },
      });
    },
  };
}
