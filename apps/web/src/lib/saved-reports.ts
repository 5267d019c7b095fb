import { keyringItems } from './keyring.ts';

/** The rest is asked of the server, since another computer may have changed it. */
export interface Keyed {
  id: string;
  key: string;
}

/** Homework that was set for no class, with the key of its report. */
export const savedHomework = keyringItems<Keyed>('homework');

/** A lesson that was hosted. `id` is its room's code, and `key` the host's token. */
export const savedLessons = keyringItems<Keyed>('lesson');

/** A class's key opens the reports of all its work. The name is as it was when last seen. */
export const savedClasses = keyringItems<Keyed & { name: string }>('class');
