import { type Problem, Refusal, type Result, type Sentence } from './result.ts';

/** Sentences in one language, by key. A refusal's key is its code, or `code.cause` where it has several. */
export type Wording = Record<string, string | ((...args: never[]) => string)>;

/** A sentence may stand wherever any text may, and is worded first. */
type Filling<T> = string extends T ? T | Sentence : string[] extends T ? (string | Sentence)[] : T;
type Fillings<Args extends unknown[]> = { [Place in keyof Args]: Filling<Args[Place]> };
type ArgsOf<Entry> = Entry extends (...args: infer Args) => string ? Fillings<Args> : [];

/** The keys of the sentences that need nothing filled in. */
export type PlainKey<Words> = { [Key in keyof Words]: Words[Key] extends string ? Key : never }[keyof Words];

export function isSentence(value: unknown): value is Sentence {
  return typeof value === 'object' && value !== null && 'key' in value;
}

export function sentenceOf({ code, sentence }: Problem): Sentence {
  return sentence ?? { key: code };
}

/** The sentence in these words, or nothing if they lack it or any part of it, as a newer server's may. */
export function word(wording: Wording, { key, args }: Sentence): string | undefined {
  const entry = Object.hasOwn(wording, key) ? wording[key] : undefined;
  if (typeof entry !== 'function') return entry;
  let whole = args !== undefined;
  const fill = (arg: unknown): unknown => {
    if (Array.isArray(arg)) return arg.map(fill);
    if (!isSentence(arg)) return arg;
    const worded = word(wording, arg);
    whole &&= worded !== undefined;
    return worded;
  };
  const filled = fill(args) as never[];
  return whole ? entry(...filled) : undefined;
}

/** Makes sentences and refusals from a wording, with their keys and particulars type-checked. */
export function speaking<Words extends Wording>(wording: Words) {
  type Key = keyof Words & string;
  const worded = (sentence: Sentence) => word(wording, sentence) ?? sentence.key;

  function say<K extends Key>(key: K, ...args: ArgsOf<Words[K]>): Sentence {
    if (typeof wording[key] === 'string') return { key };
    // An optional last one that is left out would arrive as null.
    return { key, args: args.at(-1) === undefined ? args.slice(0, -1) : args };
  }

  function problemFrom(sentence: Sentence): Problem {
    const [code = ''] = sentence.key.split('.', 1);
    const plain = code === sentence.key && !sentence.args;
    return { code, message: worded(sentence), ...(!plain && { sentence }) };
  }

  const problem = <K extends Key>(key: K, ...args: ArgsOf<Words[K]>) => problemFrom(say(key, ...args));
  return {
    say,
    worded,
    problemFrom,
    problem,
    refusal: <K extends Key>(key: K, ...args: ArgsOf<Words[K]>) => Refusal.of(problem(key, ...args)),
    rejection: <K extends Key>(key: K, ...args: ArgsOf<Words[K]>): Result<never> => ({
      ok: false,
      error: problem(key, ...args),
    }),
  };
}
