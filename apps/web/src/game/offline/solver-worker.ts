import '../../lib/polyfills.ts';
import { accept, type Entry, plainProblem, Refusal, type Result } from '@hangman/engine';
import { type ListRef, type Question, Solver, type TaskName } from '@hangman/solver';
import { entriesIn } from '@hangman/words/text';
import { expose } from 'comlink';

/** The addresses of list files. */
export interface Files {
  list?: string;
  dictionary?: string;
  /** The part of the dictionary that is fit to show, where that is not all of it. */
  vetted?: string;
}

class NotKept extends Error {
  constructor(readonly file: string) {
    super(`${file} could not be fetched.`);
  }
}

async function fetchList({ id: file }: ListRef): Promise<Entry[]> {
  const response = await fetch(file).catch(() => undefined);
  if (!response?.ok) throw new NotKept(file);
  return entriesIn(await response.text());
}

const solver = new Solver({ fetchList, random: Math.random, mostBytes: 96 * 2 ** 20 });

/** An address has a digest in it, so it needs no version. */
const refOf = (file?: string) => (file ? { id: file, version: '' } : undefined);

/** The slow half of a device's world, kept off the page's thread. */
async function ask(name: TaskName, files: Files, question: Question<TaskName>): Promise<Result<unknown>> {
  const { list, dictionary, vetted } = files;
  try {
    return accept(await solver.ask(name, { list: refOf(list), dictionary: refOf(dictionary) }, question));
  } catch (error) {
    // A Refusal loses its class between threads, so it crosses as a result.
    if (error instanceof Refusal) return { ok: false, error: plainProblem(error) };
    // The device keeps one language's dictionary. In another, the vetted words, which it always has, must do.
    if (error instanceof NotKept && error.file === dictionary && vetted)
      return ask(name, { list, dictionary: vetted }, question);
    throw error;
  }
}

export type Ask = typeof ask;

expose(ask);
