import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { common } from '../src/locales/common.ts';
import { OLDEST } from './targets.ts';

/** Gives a sentence in place of a blank page. It is in the page itself, since any other file may fail to load. */
export function startCheck(): Plugin {
  const sentences = { tooOld: common.tooOld(OLDEST), notLoaded: common.notLoaded };
  const source = readFileSync(new URL('./start-check.js', import.meta.url), 'utf8');
  const children = `(function (sentences) {\n${source}})(${JSON.stringify(sentences)});`;
  return {
    name: 'start-check',
    transformIndexHtml: () => [{ tag: 'script', children, injectTo: 'body' }],
  };
}
