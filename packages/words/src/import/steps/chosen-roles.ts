import { meaningOf } from '../guesses/headings.ts';
import { ROLES, type Role } from '../reading.ts';
import { MOST_COLUMNS } from '../table.ts';
import { refusal } from '../wording/sentences.ts';

function roleNamed(name: string): Role | undefined {
  if (/^(|-|_|ignore|none)$/i.test(name)) return 'skip';
  const meaning = meaningOf(name);
  return ROLES.find((role) => role === name.toLowerCase()) ?? ROLES.find((role) => role === meaning);
}

function columnNamed(name: string, headings: readonly string[], width: number): number {
  const headed = headings.findIndex((heading) => heading.trim().toLowerCase() === name.toLowerCase());
  const lettered = /^[a-z]$/i.test(name) ? Number.parseInt(name, 36) - 10 : Number(name) - 1;
  const column = headed >= 0 ? headed : lettered;
  if (Number.isInteger(column) && column >= 0 && column < width) return column;
  throw refusal('bad_columns.column', name, width);
}

/** Reads `clue,phrase` (roles from the left), `phrase=2,clue=Meaning`, or `2,1` (phrase, clue, category). */
export function chosenRoles(
  chosen: string | readonly Role[],
  headings: readonly string[],
  width: number,
): Role[] {
  const parts = (typeof chosen === 'string' ? chosen.split(',') : chosen).map((part) => part.trim());
  const inOrder = parts.map(roleNamed);
  const roles = Array<Role>(width).fill('skip');
  for (const [index, part] of parts.slice(0, MOST_COLUMNS).entries()) {
    const [left = '', right] = part.split('=', 2).map((side) => side.trim());
    const positional = !parts.some((each) => each.includes('=')) && !inOrder.includes(undefined);
    const role = positional ? inOrder[index] : right === undefined ? ROLES[index] : roleNamed(left);
    if (!role) throw refusal('bad_columns.role', left, [...ROLES]);
    const column = positional ? index : columnNamed(right ?? left, headings, width);
    if (column < width) roles[column] = role;
  }
  if (roles.includes('phrase')) return roles;
  throw refusal('bad_columns.no_phrase');
}
