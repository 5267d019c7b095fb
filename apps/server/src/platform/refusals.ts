import { Refusal, speaking } from '@hangman/engine';
import { REFUSALS } from '@hangman/protocol';

export const { problem, refusal } = speaking(REFUSALS);

/** The database failed. A client is told only to try again; the cause is for the log. */
export class Unavailable extends Refusal {
  constructor(cause: unknown) {
    const { code, message, sentence } = problem('unavailable.database');
    super(code, message, sentence);
    this.cause = cause;
  }
}
