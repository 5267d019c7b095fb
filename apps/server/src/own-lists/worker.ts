import { accept, plainProblem, Refusal, type Result } from '@hangman/engine';
import workerpool from 'workerpool';
import { type Tasks, tasks } from './tasks.ts';

workerpool.worker({
  // A Refusal loses its class between threads, so it crosses as a result.
  work: (name: keyof Tasks, asked: never): Promise<Result<unknown>> =>
    tasks[name](asked).then(accept, (error) =>
      error instanceof Refusal ? { ok: false, error: plainProblem(error) } : Promise.reject(error),
    ),
});
