import type { Plugin } from 'vite';
import { common } from '../src/locales/common.ts';
import { LOCALE } from '../src/locales/grammar.ts';

const MANIFEST = 'manifest.webmanifest';
const PAPER = '#f6efdf';

const manifest = {
  name: common.product,
  short_name: common.product,
  description: common.description,
  lang: LOCALE,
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
};

/** Writes what a browser reads before any script runs, the page's head and the manifest, from the catalogue. */
export function pageText(): Plugin {
  return {
    name: 'page-text',
    transformIndexHtml: (html, { bundle }) => ({
      html: html.replace(/<html lang="[^"]*"/, `<html lang="${LOCALE}"`),
      tags: [
        { tag: 'title', children: common.product, injectTo: 'head' },
        { tag: 'meta', attrs: { name: 'description', content: common.description }, injectTo: 'head' },
        { tag: 'noscript', children: common.noScript, injectTo: 'body' },
        ...(bundle
          ? [{ tag: 'link', attrs: { rel: 'manifest', href: MANIFEST }, injectTo: 'head' as const }]
          : []),
      ],
    }),
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: MANIFEST, source: JSON.stringify(manifest) });
    },
  };
}
