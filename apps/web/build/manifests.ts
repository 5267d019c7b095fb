import type { Plugin } from 'vite';
import { directionOf, type Interface } from '../src/locales/languages.ts';
import { type StartupWords, startupWords } from './startup-words.ts';

const PAPER = '#f6efdf';

export const manifestFile = (code: Interface) => `manifest${code === 'en' ? '' : `.${code}`}.webmanifest`;

const manifestOf = (code: Interface, { product, description }: StartupWords) => ({
  name: product,
  short_name: product,
  description,
  lang: code,
  dir: directionOf(code),
  start_url: './',
  scope: './',
  display: 'standalone',
  background_color: PAPER,
  theme_color: PAPER,
  icons: [
    { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
    { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'any maskable' },
  ],
});

/** Writes the web app manifest in each language. All name one app, as they share their start. */
export function manifests(): Plugin {
  return {
    name: 'manifests',
    async generateBundle() {
      for (const { code, words } of await startupWords()) {
        const source = JSON.stringify(manifestOf(code, words));
        this.emitFile({ type: 'asset', fileName: manifestFile(code), source });
      }
    },
  };
}
