import type { NoticeWords } from '@hangman/protocol';
import type { Plugin } from 'vite';
import { directionOf } from '../src/locales/languages.ts';
import { startupWords } from './startup-words.ts';

/** Writes the words of a notice in each language, English first, for the server to send. */
export function noticeWords(): Plugin {
  return {
    name: 'notice-words',
    async generateBundle() {
      const all = (await startupWords()).map(
        ({ code, words, yourMove }): NoticeWords => ({
          title: yourMove,
          body: words.product,
          lang: code,
          dir: directionOf(code),
        }),
      );
      this.emitFile({ type: 'asset', fileName: 'notice-words.json', source: JSON.stringify(all) });
    },
  };
}
