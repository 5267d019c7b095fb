import type { Settings } from '@hangman/engine';
import { text } from '../locales/first.ts';
import type { Preferences } from './storage/items.ts';
import { stored } from './storage.ts';

export type { Preferences };

export const preferences = stored('preferences');

export function prefer(change: Partial<Preferences>) {
  preferences.set({ ...preferences.get(), ...change });
}

/** The picture for the home page and this device's own games, once someone has chosen one. */
export function chosenPicture(): Settings['picture'] | undefined {
  const { picture } = preferences.get();
  return picture && Object.keys(text.preferences.pictures).includes(picture) ? picture : undefined;
}

/** Keeps the page, and the browser's own bar, in the chosen theme. */
export function followTheme() {
  const apply = () => {
    document.documentElement.dataset.theme = preferences.get().theme;
    const colour = getComputedStyle(document.documentElement).backgroundColor;
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', colour);
  };
  apply();
  preferences.subscribe(apply);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', apply);
}
