import type { Sentence } from '@hangman/engine';
import type { Job } from './job.ts';
import type { Answer } from './reading.ts';
import type { YesOrNo } from './wording/doubts.ts';
import { say } from './wording/sentences.ts';

/** Raises a doubt, and gives the index of the answer to go on with: the first, unless likely ones are wanted. */
export function ask(job: Job, about: string, question: Sentence, answers: Answer[], likely = 0) {
  const chosen = job.options.likely ? likely : 0;
  job.doubts.push({ about, question, answers, chosen });
  return chosen;
}

export interface Leaning {
  /** The options that settle it, where `assume` is not the way. */
  yes?: Answer['options'];
  no?: Answer['options'];
  likely?: boolean;
  /** The answer for someone who cannot be asked. */
  unasked?: boolean;
}

/** Raises a doubt that a yes or a no settles, unless `assume` has, and gives the answer to go on with. */
export function askWhether(
  job: Job,
  about: YesOrNo,
  detail: Sentence | string,
  leaning: Leaning = {},
): boolean {
  const { yes = { assume: about }, no = { assume: `no-${about}` }, likely = true, unasked = false } = leaning;
  const assumed = job.options.assume?.split(',').findLast((each) => each === about || each === `no-${about}`);
  if (assumed) return assumed === about;
  const answer = job.options.likely ? likely : unasked;
  const answers = [
    { label: say(`yes.${about}`), options: yes },
    { label: say(`no.${about}`), options: no },
  ];
  job.doubts.push({ about, question: say(`doubt.${about}`, detail), answers, chosen: answer ? 0 : 1 });
  return answer;
}
