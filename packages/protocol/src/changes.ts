import type { View } from '@hangman/engine';

/**
 * What turns one view into another: a key and its edit, then the next key and its edit, and so on.
 * An edit is `[]` for a field that is gone, `[list]` for a new list, a longer array for a change within the
 * old value, and otherwise the new value.
 */
export type Change = unknown[];

/** These names travel as their place in this list. Clients hold a copy, so it can never change. */
const FIELDS = [
  ...['version', 'players', 'round', 'board', 'hits', 'last', 'number', 'letter', 'count', 'points'],
  ...['wrong', 'missesLeft', 'turn', 'status', 'phrase', 'awaited', 'votes', 'voters', 'timeLeft', 'you'],
  ...['can', 'place', 'wins', 'losses', 'progress', 'open', 'outcome', 'results', 'winners', 'starters'],
];
const PLACES = /* @__PURE__ */ new Map(FIELDS.map((name, place) => [name, place]));

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** The lists of objects that have been compared, by the earlier one. Many views share them, and they can be long. */
type Compared = Map<unknown[], { after: unknown[]; change?: Change }>;

function editOf(before: unknown, after: unknown, compared: Compared): unknown {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (Array.isArray(after)) return Array.isArray(before) ? listEdit(before, after, compared) : [after];
  return isObject(after) && isObject(before) && !Array.isArray(before)
    ? fieldsChange(before, after, compared)
    : after;
}

function fieldsChange(before: Fields, after: Fields, compared: Compared): Change | undefined {
  const change: Change = [];
  // Fields mostly keep their order, and reading them by place is several times as quick as by name.
  const names = Object.keys(before);
  const values = Object.values(before);
  let place = 0;
  for (const name in after) {
    const was = names[place] === name ? values[place++] : before[name];
    const now = after[name];
    const edit = was === now ? undefined : editOf(was, now, compared);
    if (edit !== undefined) change.push(PLACES.get(name) ?? name, edit);
  }
  for (; place < names.length; place++) {
    const name = names[place] as string;
    if (values[place] !== undefined && !(name in after)) change.push(PLACES.get(name) ?? name, []);
  }
  return change.length > 0 ? change : undefined;
}

function itemsChange(before: unknown[], after: unknown[], compared: Compared): Change | undefined {
  const change: Change = after.length < before.length ? ['length', after.length] : [];
  for (let index = 0; index < after.length; index++) {
    const edit = editOf(before[index], after[index], compared);
    if (edit !== undefined) change.push(index, edit);
  }
  return change.length > 0 ? change : undefined;
}

function listEdit(before: unknown[], after: unknown[], compared: Compared): unknown {
  if (!after.some(isObject)) {
    // Taking one id out of a list moves all that follow it.
    return before.every((item, index) => item === after[index])
      ? itemsChange(before, after, compared)
      : [after];
  }
  const known = compared.get(before);
  if (known?.after === after) return known.change;
  const change = itemsChange(before, after, compared);
  compared.set(before, { after, change });
  return change;
}

/** Gives the change between two views, or between the same part of two, if they differ. */
export function changeFinder(): (before: Partial<View>, after: Partial<View>) => Change | undefined {
  const compared: Compared = new Map();
  return (before, after) => editOf(before, after, compared) as Change | undefined;
}

function edited(before: unknown, edit: unknown): unknown {
  if (!Array.isArray(edit)) return edit;
  if (edit.length < 2) return edit[0];
  const after = (Array.isArray(before) ? [...before] : { ...(before as Fields) }) as Fields;
  for (let at = 0; at < edit.length; at += 2) {
    const key = typeof edit[at] === 'number' && !Array.isArray(before) ? FIELDS[edit[at]] : edit[at];
    const value = edited(after[key], edit[at + 1]);
    if (value === undefined) delete after[key];
    else after[key] = value;
  }
  return after;
}

/** The view after a change. It shares with the one before every part that the change leaves alone. */
export function applyChange(view: View, change: Change): View {
  return edited(view, change) as View;
}
