import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../shell.js';

export const readDoc = (page: string) => readFileSync(join(root, 'docs', page), 'utf8');

export const DOC_PAGES = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));

/** The cells of each row in those tables of a page whose first heading is this one. */
export function rowsUnder(heading: string, page: string): string[][] {
  const tables = readDoc(page).match(/^(\|.*\n)+/gm) ?? [];
  return tables
    .filter((table) => table.startsWith(`| ${heading} |`))
    .flatMap((table) => table.trim().split('\n').slice(2))
    .map((row) => row.split(/(?<!\\)\|/).slice(1, -1));
}

/** Each piece of a text that is set as code. */
export const codeIn = (text = '') => text.match(/`[^`]+`/g)?.map((span) => span.slice(1, -1)) ?? [];
