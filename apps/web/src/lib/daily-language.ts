import { DAILY_LANGUAGES } from '@hangman/engine';
import { language } from '../locales/language.ts';
import { stored } from './storage.ts';

const chosen = stored('daily-languages');

/** The language that a link `asked` for, or else the one that was chosen here, or else the player's. */
export const dailyLanguage = (asked?: string) =>
  [asked, chosen.get()[language], language].find((code) => code && DAILY_LANGUAGES.includes(code)) ?? 'en';

export const chooseDailyLanguage = (code: string) => chosen.set({ ...chosen.get(), [language]: code });

/** An attempt's id: `2026-03-09/de`, or the date alone in English. */
export const dailyId = (date: string, code: string) => (code === 'en' ? date : `${date}/${code}`);

export const isDailyIn = (id: string, code: string) => (id.split('/')[1] ?? 'en') === code;
