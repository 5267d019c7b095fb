import type { DodgeQuestion } from '@hangman/engine';
import type { Answer, ListRefs, Question, TaskName } from '@hangman/solver';
import type { ListHandle } from '../lists/lists.ts';
import type { Urgency } from '../platform/fair-queue.ts';
import type { Lane, SolverThreads } from './threads.ts';

const URGENCY: Record<TaskName, Urgency> = {
  deal: 'move',
  dodge: 'move',
  guess: 'move',
  sample: 'preparation',
  choices: 'preparation',
  rate: 'background',
  review: 'background',
  reviewInCategory: 'background',
};

/** Asks the solver's threads on behalf of one caller. */
export class SolverPool {
  /** `caller` gives the address whose share of the threads' time is spent. */
  constructor(
    private readonly threads: SolverThreads,
    private readonly caller: () => string,
  ) {}

  ask<Name extends TaskName>(usual: Lane, name: Name, lists: ListRefs<ListHandle>, question: Question<Name>) {
    const thread = this.threads.lanes[lists.list?.bulky ? 'bulky' : usual];
    const request = { caller: this.caller(), urgency: URGENCY[name], name, lists, question };
    return thread.run(request).catch((error) => {
      // A round must be able to end, so a judge whose list is too much to think about stands by its word.
      if (name === 'dodge' && error?.code === 'too_large')
        return { phrase: (question as DodgeQuestion).round.phrase };
      throw error;
    }) as Promise<Answer<Name>>;
  }
}
