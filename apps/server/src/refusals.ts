import { type Problem, speaking } from '@hangman/engine';
import { REFUSALS } from '@hangman/protocol';

export const { problem, refusal } = speaking(REFUSALS);

/** Only a client that words refusals itself is sent more than their code and message. */
export function asAsked(whole: Problem, wantsSentences: unknown): Problem {
  return wantsSentences ? whole : { code: whole.code, message: whole.message };
}
