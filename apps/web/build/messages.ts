import { fileURLToPath } from 'node:url';
import { transformAsync } from '@babel/core';
import macros from '@lingui/babel-plugin-lingui-macro';
import { getConfig } from '@lingui/conf';
import { lingui } from '@lingui/vite-plugin';
import type { Plugin } from 'vite';

const configPath = fileURLToPath(new URL('../lingui.config.ts', import.meta.url));

export const linguiConfig = getConfig({ configPath });

/** Turns Lingui's macros into lookups. Only the catalogue has any, so Babel sees nothing else. */
export function messageMacros(): Plugin {
  return {
    name: 'message-macros',
    transform: {
      filter: { id: /\/src\/locales\/[\w-]+\.ts$/, code: '@lingui/core/macro' },
      async handler(source, filename) {
        const options = { filename, babelrc: false, configFile: false, sourceMaps: true };
        const result = await transformAsync(source, { ...options, plugins: [[macros, { linguiConfig }]] });
        return { code: result?.code ?? source, map: result?.map };
      },
    },
  };
}

/** Compiles each PO file as it is imported. */
export const messageFiles = () => lingui({ configPath, failOnCompileError: true });
