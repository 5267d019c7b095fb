/** Something to tell a person, as plain data: its key in a wording, and what fills it in. */
export interface Sentence {
  key: string;
  args?: unknown[];
}

/** Why something was turned down: a code for programs and a sentence for people. */
export interface Problem {
  code: string;
  message: string;
  /** What `message` was worded from, where the code alone does not say it. */
  sentence?: Sentence;
}

export type Result<T> = { ok: true; value: T } | { ok: false; error: Problem };

export function accept<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function reject(code: string, message: string): Result<never> {
  return { ok: false, error: { code, message } };
}

/** A problem that is thrown. It is an answer to give the user, never a fault. */
export class Refusal extends Error implements Problem {
  readonly code: string;
  declare readonly sentence?: Sentence;

  constructor(code: string, message: string, sentence?: Sentence) {
    super(message);
    this.code = code;
    if (sentence) this.sentence = sentence;
  }

  static of({ code, message, sentence }: Problem): Refusal {
    return new Refusal(code, message, sentence);
  }
}

/** A problem as data that can be sent, which a Refusal is not. */
export function plainProblem({ code, message, sentence }: Problem): Problem {
  return { code, message, ...(sentence && { sentence }) };
}

export function unwrap<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw Refusal.of(result.error);
}
