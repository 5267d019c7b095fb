import { LIMITS } from '../common/limits.ts';
import { refusal } from '../common/refusals.ts';
import { unwrap } from '../common/result.ts';
import { BLANK, readText, showsSomething } from '../common/text.ts';

// Joiners and selectors shape an emoji or a Persian word. Anywhere else they only disguise a name.
const SHAPING = /^\p{Emoji}[\ufe0e\ufe0f\u{e0020}-\u{e007f}]|^[^\s\d\p{P}\p{LC}][\p{Join_Control}\p{VS}]/u;
const FILLER = /[\u2800\u3164\uffa0]/g;

function undisguised(name: string): string {
  let kept = '';
  for (const character of name.replace(FILLER, ' ')) {
    const before = [...kept.replace(BLANK, '')].at(-1) ?? ' ';
    if (!character.match(BLANK) || SHAPING.test(before + character)) kept += character;
  }
  return kept.replace(/\p{Join_Control}+(?= |$)/gu, '');
}

/** A player's name as the game keeps it. */
export function readName(text: string): string {
  const tidied = unwrap(readText(text, 'name', LIMITS.name));
  const name = unwrap(readText(undisguised(tidied), 'name', LIMITS.name));
  if (!showsSomething(name)) throw refusal('no_name');
  return name;
}

/** The same for two names that differ only in case, width or what cannot be seen. */
export function nameKey(name: string): string {
  return name.replace(BLANK, '').normalize('NFKC').toLowerCase().toUpperCase();
}

/** Two Sams could not tell whose turn it is, so the second becomes "Sam 2". */
export function distinctName(name: string, taken: readonly string[]): string {
  const keys = new Set(taken.map(nameKey));
  let distinct = name;
  for (let count = 2; keys.has(nameKey(distinct)); count++) {
    const room = LIMITS.name - Math.max(3, ` ${count}`.length);
    distinct = `${[...name].slice(0, room).join('').trimEnd()} ${count}`;
  }
  return distinct;
}
