import { LIMITS } from '@hangman/engine';
import { prefer, preferences } from '../lib/preferences.ts';
import { useStore } from '../lib/store.ts';
import { text } from '../locales/index.ts';
import { TextField } from './fields.tsx';

/** The remembered name, or a stand-in for someone who has given none. */
export function playerName(standIn = text.common.defaultName): string {
  return preferences.get().name.trim() || standIn;
}

export function NameField({ required = false, first = false, standIn = text.common.defaultName }) {
  const { name } = useStore(preferences);
  return (
    <TextField
      label={text.common.yourName}
      value={name}
      onChange={(typed) => prefer({ name: typed })}
      maxLength={LIMITS.name}
      autoComplete="nickname"
      required={required}
      data-first={first || undefined}
      placeholder={required ? undefined : standIn}
    />
  );
}
