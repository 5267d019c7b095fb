import { i18n } from '@lingui/core';
import { INTERFACES, type Interface } from './languages.ts';

/** The interface's language, which the page's first script chose. It lasts as long as the page. */
export const language = (globalThis.document?.documentElement.lang ?? 'en') as Interface;

/** For `Intl`. */
export const LOCALE = INTERFACES[language].formats;

i18n.loadAndActivate({ locale: language, locales: LOCALE, messages: {} });

export { i18n };
