import type { Plugin } from 'vite';
import { licencesOf } from '../../../scripts/licences.ts';

/**
 * `collect` notes the files in a bundle, and `write` gives their licences. Vite's own list leaves out the workers,
 * which it bundles apart.
 */
export function codeLicences(fileName: string): { collect: Plugin; write: Plugin } {
  const files = new Set<string>();
  return {
    collect: {
      name: 'collect-licences',
      renderChunk(_code, { moduleIds }) {
        for (const file of moduleIds) files.add(file);
      },
    },
    write: {
      name: 'write-licences',
      generateBundle() {
        this.emitFile({ type: 'asset', fileName, source: licencesOf(files) });
      },
    },
  };
}
