import { readdir, stat } from 'node:fs/promises';
import { basename, join, parse } from 'node:path';
import { Refusal, tidy } from '@hangman/engine';
import { explainFileError } from '../files.ts';
import { examineListFile, wordDoubt } from '../import/read.ts';
import type { ReadOptions } from '../import/reading.ts';
import { worded } from '../import/wording/sentences.ts';
import { type LibraryList, type ListInfo, libraryListOf } from './list.ts';

export type Warn = (message: string) => void;

const MOST_SKIPS_TOLD = 3;
const LONGEST_SLUG = 40;
// Hidden files, an open workbook's lock file, and what Windows leaves in a folder.
const NOT_A_LIST = /^(\.|~\$|thumbs\.db$|desktop\.ini$)/i;

/** Reads someone's file, and says which lines it skipped and which guesses are in doubt. */
export async function readOwnFile(
  path: string,
  { id, name, group }: Pick<ListInfo, 'id' | 'name' | 'group'>,
  warn: Warn,
  options: ReadOptions = {},
): Promise<LibraryList> {
  const reading = await examineListFile(path, options);
  const { skipped } = reading;
  for (const { line, reason } of skipped.slice(0, MOST_SKIPS_TOLD)) {
    warn(`Skipped line ${line} of ${path}: ${worded(reason)}`);
  }
  if (skipped.length > MOST_SKIPS_TOLD) {
    warn(`Skipped ${skipped.length} entries of ${path} in all: "hangman check" lists them.`);
  }
  for (const note of reading.notes) if (note.key === 'note.encoding') warn(`${path}: ${worded(note)}`);
  for (const doubt of reading.doubts) warn(`${path}: ${wordDoubt(doubt).message}`);
  return libraryListOf({ id, name, language: reading.language, entries: reading.entries }, group);
}

function nameOf(path: string): string {
  const words = tidy(parse(path).name.replace(/[_\p{Cc}]+|(?<=\p{L})-/gu, ' '));
  return words.replace(/^./u, (first) => first.toUpperCase()) || basename(path);
}

function freeId(name: string, taken: Set<string>): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['list'];
  const slug = [...words.join('-')].slice(0, LONGEST_SLUG).join('');
  let id = slug;
  for (let number = 2; taken.has(id); number++) id = `${slug}-${number}`;
  taken.add(id);
  return id;
}

async function namesIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw explainFileError(error, 'read', folder);
    const cause = error.code === 'ENOENT' ? 'there is no such folder' : 'it is not a folder';
    throw new Refusal('cannot_read', `Cannot read the lists in ${folder}: ${cause}.`);
  });
  const lists = names.filter((name) => !NOT_A_LIST.test(name));
  if (lists.length > 0) return lists.sort();
  throw new Refusal('no_lists', `There are no lists in ${folder}: the folder is empty.`);
}

/** Reads each file of a folder as a list. A broken one is reported, and does not stop the others. */
export async function readFolder(
  folder: string,
  usedIds: Iterable<string>,
  warn: Warn,
): Promise<LibraryList[]> {
  const taken = new Set(usedIds);
  const lists: LibraryList[] = [];
  for (const file of await namesIn(folder)) {
    const path = join(folder, file);
    const name = nameOf(path);
    // A broken file keeps its id, so that mending it renames no other list.
    const id = freeId(name, taken);
    try {
      // Reading a named pipe would wait for ever.
      if (!(await stat(path)).isFile()) throw new Refusal('cannot_read', 'It is not a file.');
      lists.push(await readOwnFile(path, { id, name, group: 'custom' }, warn));
    } catch (error) {
      const cause = explainFileError(error, 'read', path);
      warn(`Left out the list ${file}. ${cause instanceof Error ? cause.message : cause}`);
    }
  }
  return lists;
}
