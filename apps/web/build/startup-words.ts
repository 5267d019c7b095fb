import { getCatalogs } from '@lingui/cli/api';
import { setupI18n } from '@lingui/core';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import { INTERFACES, type Interface } from '../src/locales/languages.ts';
import { linguiConfig } from './messages.ts';
import { OLDEST } from './targets.ts';

export type StartupWords = Record<'product' | 'description' | 'tooOld' | 'notLoaded', string>;

async function wordsIn(locale: Interface) {
  const catalog = (await getCatalogs(linguiConfig)).find(({ path }) => path.endsWith('startup'));
  const fallbacks = { sourceLocale: 'en', fallbackLocales: {} };
  const { messages = {} } = (await catalog?.getTranslations(locale, fallbacks)) ?? {};
  const i18n = setupI18n({ locale, messages: { [locale]: messages } }).setMessagesCompiler(compileMessage);
  const worded = Object.keys(messages).map((id) => [id, i18n._(id, { ...OLDEST, name: '{name}' })]);
  const { yourMove, ...words }: StartupWords & { yourMove: string } = Object.fromEntries(worded);
  return { words, yourMove };
}

/** The messages of `locales/startup.ts`, in each language. */
export async function startupWords() {
  const codes = Object.keys(INTERFACES) as Interface[];
  return Promise.all(codes.map(async (code) => ({ code, ...(await wordsIn(code)) })));
}
