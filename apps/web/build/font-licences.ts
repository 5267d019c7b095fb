import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import manifest from '../package.json' with { type: 'json' };

/** The Open Font License asks that its notice travel with each font. */
export function fontLicences(): Plugin {
  const fonts = Object.keys(manifest.dependencies).filter((name) => name.startsWith('@fontsource'));
  const noticeOf = (font: string) =>
    `# ${font}\n\n${readFileSync(new URL(`../node_modules/${font}/LICENSE`, import.meta.url), 'utf8')}`;
  return {
    name: 'font-licences',
    generateBundle() {
      this.emitFile({
        type: 'asset',
        fileName: 'licences/fonts.txt',
        source: fonts.map(noticeOf).join('\n'),
      });
    },
  };
}
