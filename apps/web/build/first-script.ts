import { readFileSync } from 'node:fs';
import { transform } from 'esbuild';
import type { HtmlTagDescriptor, Plugin, Rollup } from 'vite';
import { directionOf } from '../src/locales/languages.ts';
import { manifestFile } from './manifests.ts';
import { startupWords } from './startup-words.ts';

const chunkOf = (bundle: Rollup.OutputBundle, source: string) =>
  Object.values(bundle).find(
    (file): file is Rollup.OutputChunk =>
      file.type === 'chunk' && Boolean(file.facadeModuleId?.endsWith(source)),
  );

/** The app waits for its words, so the page asks for its files itself. */
function appLinks(bundle: Rollup.OutputBundle): HtmlTagDescriptor[] {
  const app = chunkOf(bundle, 'app/start.tsx');
  const link = (rel: string) => (file: string) =>
    ({ tag: 'link', attrs: { rel, crossorigin: true, href: `./${file}` }, injectTo: 'head' }) as const;
  const chunks = [app, ...(app?.imports ?? []).map((name) => bundle[name])].flatMap((file) =>
    file?.type === 'chunk' && !file.isEntry ? [file] : [],
  );
  return [
    ...chunks.map(({ fileName }) => fileName).map(link('modulepreload')),
    ...chunks.flatMap(({ viteMetadata }) => [...(viteMetadata?.importedCss ?? [])]).map(link('stylesheet')),
  ];
}

/**
 * Writes the script that chooses the language, and gives a sentence in place of a blank page. It is in the page
 * itself, since any other file may fail to load, and before the styles, which it would otherwise wait for.
 */
export function firstScript(): Plugin {
  return {
    name: 'first-script',
    async transformIndexHtml(html, { bundle }) {
      const languages = (await startupWords()).map(({ code, words }) => {
        const files = bundle && {
          words: chunkOf(bundle, `/${code}/home.po`)?.fileName,
          manifest: manifestFile(code),
        };
        return [code, { ...words, ...files, dir: directionOf(code) }];
      });
      const body = readFileSync(new URL('./first-script.js', import.meta.url), 'utf8');
      const source = `(function (languages) {\n${body}})(${JSON.stringify(Object.fromEntries(languages))});`;
      const { code } = await transform(source, { minify: true, target: 'es5', charset: 'utf8' });
      return {
        html: html.replace('<!-- first script -->', () => `<script>${code}</script>`),
        tags: bundle ? appLinks(bundle) : [],
      };
    },
  };
}
