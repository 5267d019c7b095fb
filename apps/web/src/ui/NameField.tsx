import { createStore } from '@hangman/client';
import { LIMITS } from '@hangman/engine';
import { useEffect } from 'react';
import { prefer, preferences } from '../lib/preferences.ts';
import { useStore } from '../lib/store.ts';
import { text } from '../locales/first.ts';
import { TextField } from './fields.tsx';

/** What has been typed into the box on show. It is not remembered until the server has taken it. */
const typed = createStore<string | undefined>(undefined);

export const isNameTyped = () => typed.get() !== undefined;

/** Sends the typed name or else the remembered one, which may be empty, and remembers it if it is taken. */
export async function underName<T>(send: (name: string) => Promise<T>): Promise<T> {
  const name = (typed.get() ?? preferences.get().name).trim();
  const answer = await send(name);
  prefer({ name });
  return answer;
}

export function NameField({ required = false, first = false, usualName = text.common.defaultName }) {
  const { name } = useStore(preferences);
  useEffect(() => () => typed.set(undefined), []);
  return (
    <TextField
      label={text.common.yourName}
      value={useStore(typed) ?? name}
      onChange={typed.set}
      maxLength={LIMITS.name}
      autoComplete="nickname"
      required={required}
      data-first={first || undefined}
      placeholder={required ? undefined : usualName}
    />
  );
}
