/** Why something was turned down: a code for programs and a sentence for people. */
export interface Problem {
  code: string;
  message: string;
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

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export function unwrap<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Refusal(result.error.code, result.error.message);
}
