import { plainProblem, Refusal, type Result } from '@hangman/engine';
import workerpool from 'workerpool';
import { type ListRefs, type Tasks, tasks } from './tasks.ts';

workerpool.worker({
  // A Refusal loses its class between threads, so it crosses as a result.
  think(name: keyof Tasks, lists: ListRefs, question: never): Result<unknown> {
    try {
      return { ok: true, value: tasks[name](lists, question) };
    } catch (error) {
      if (error instanceof Refusal) return { ok: false, error: plainProblem(error) };
      throw error;
    }
  },
});
