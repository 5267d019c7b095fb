import '../../lib/polyfills.ts';
import {
  accept,
  type Entry,
  inCategory,
  type ListPart,
  plainProblem,
  Refusal,
  type Result,
} from '@hangman/engine';
import { type ListRef, type ListRefs, type Question, Solver, type TaskName } from '@hangman/solver';
import { entriesIn } from '@hangman/words/text';
import { expose } from 'comlink';

/** A bundled list. Its `version` is its file's address, which has a digest in it. */
export interface ListFile extends ListRef {
  /** The language and the part that are meant, where the file has several. */
  language?: string;
  category?: ListPart;
  /** For a dictionary: the words that are fit to show, which every device keeps. */
  vetted?: ListFile;
}

class NotKept extends Error {
  constructor(readonly file: string) {
    super(`${file} could not be fetched.`);
  }
}

async function fetchList({ version: file, language, category }: ListFile): Promise<Entry[]> {
  const response = await fetch(file).catch(() => undefined);
  if (!response?.ok) throw new NotKept(file);
  const entries = entriesIn(await response.text(), language);
  return category ? inCategory(entries, category) : entries;
}

const solver = new Solver({ fetchList, random: Math.random, mostBytes: 96 * 2 ** 20 });

/** The slow half of a device's world, kept off the page's thread. */
async function ask(
  name: TaskName,
  files: ListRefs<ListFile>,
  question: Question<TaskName>,
): Promise<Result<unknown>> {
  const { list, dictionary } = files;
  try {
    return accept(await solver.ask(name, files, question));
  } catch (error) {
    // A Refusal loses its class between threads, so it crosses as a result.
    if (error instanceof Refusal) return { ok: false, error: plainProblem(error) };
    // The device keeps one language's dictionary. In another, the vetted words must do.
    if (error instanceof NotKept && error.file === dictionary?.version && dictionary.vetted)
      return ask(name, { list, dictionary: dictionary.vetted }, question);
    throw error;
  }
}

export type Ask = typeof ask;

expose(ask);
