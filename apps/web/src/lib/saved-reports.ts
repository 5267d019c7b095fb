import { keyringItems } from './keyring.ts';

/** Homework that was set, with the key of its report. */
export const savedHomework = keyringItems<{
  id: string;
  key: string;
  name: string;
  count: number;
  due?: string;
}>('homework');

/** A lesson that was hosted. `id` is its room's code, and `key` the host's token. */
export const savedLessons = keyringItems<{ id: string; key: string; name: string; at: number }>('lesson');
