import { fitted, mayDodge, type Settings, type View } from '@hangman/engine';
import type { ListChoices } from '@hangman/protocol';

/** What each part of the settings form is given. A room does not say which own list it uses. */
export interface Draft {
  value: View['settings'];
  /** The name of that own list. */
  listName?: string;
  /** How many suspects have a seat already. */
  seated?: number;
  /** What the list can be played with. Until that is known, everything is offered. */
  choices?: ListChoices;
  /** The game is one person's, and so can be a run. */
  solo?: boolean;
  /** What this form's users do not need. A room's own settings have everything. */
  omitted?: readonly (keyof Settings)[];
  onChange(change: Partial<Settings>): void;
}

export const asks = ({ omitted }: Draft, key: keyof Settings) => !omitted?.includes(key);

/** A change, with all that gives way to it under the engine's rules. Nothing, if it cannot be offered. */
export function changeFor(
  { value, seated }: Draft,
  wanted: Partial<Settings>,
): Partial<Settings> | undefined {
  const change = fitted({ ...value, seated }, wanted);
  // The usual list differs between judges, and the lengths with it.
  const sameList = mayDodge({ ...value, ...change }) === mayDodge(value);
  return change && (sameList ? change : { ...change, length: 'any', difficulty: 'any' });
}

export const upTo = (most: number) => Array.from({ length: most }, (_, index) => index + 1);

/** Options for some numbers, and for the current one if it is not among them. */
export function numberOptions(
  numbers: number[],
  current: number,
  labelOf: (value: number) => string = String,
) {
  return [...new Set([...numbers, current])]
    .sort((a, b) => a - b)
    .map((value) => ({ value, label: labelOf(value) }));
}
