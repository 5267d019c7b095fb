import { LIMITS } from '@hangman/engine';
import { prefer, preferences } from '../lib/preferences.ts';
import { useStore } from '../lib/store.ts';
import { text } from '../text/index.ts';
import { TextField } from './fields.tsx';

/** The remembered name, or a stand-in for someone who has given none. */
export function playerName(): string {
  return preferences.get().name.trim() || text.common.defaultName;
}

export function NameField({ required = false, first = false }) {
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
      placeholder={required ? undefined : text.common.defaultName}
    />
  );
}
