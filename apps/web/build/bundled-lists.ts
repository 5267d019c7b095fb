import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const MODULE = 'virtual:bundled-lists';

const dataFile = (name: string) =>
  fileURLToPath(new URL(`../../../packages/words/data/${name}`, import.meta.url));
const read = (name: string) => readFileSync(dataFile(name), 'utf8');

/**
 * Ships the bundled catalogue and dictionaries, for play with no server. It is the only way for a list into the
 * browser, and none of them is the daily's words or anything of an operator's.
 */
export function bundledLists(): Plugin {
  return {
    name: 'bundled-lists',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return;
      const catalogue: { file: string }[] = JSON.parse(read('generated/catalogue.json'));
      const dictionaries: { file: string; language: string }[] = JSON.parse(
        read('generated/dictionaries/index.json'),
      );
      const imports = [...catalogue, ...dictionaries].map(
        ({ file }, at) => `import url${at} from ${JSON.stringify(`${dataFile(file)}?url`)};`,
      );
      const lists = catalogue.map(({ file, ...info }, at) => `{ ...${JSON.stringify(info)}, url: url${at} }`);
      const urls = dictionaries.map(({ language }, at) => `${language}: url${catalogue.length + at}`);
      return [
        ...imports,
        `export default [${lists.join(', ')}];`,
        `export const dictionaries = { ${urls.join(', ')} };`,
      ].join('\n');
    },
    generateBundle() {
      const source = ['scowl', 'wordnet', 'unicode', 'dictionaries']
        .map((name) => read(`generated/notices/${name}.txt`))
        .join('\n');
      this.emitFile({ type: 'asset', fileName: 'licences/words.txt', source });
    },
  };
}
