import { isSentence, Refusal, type Sentence, sentenceOf } from '@hangman/engine';
import type { Question } from '../reading.ts';
import { problemFrom, quote, say } from './sentences.ts';

function blank(arg: unknown): unknown {
  if (Array.isArray(arg)) return arg.map(blank);
  return isSentence(arg) ? redactSentence(arg) : arg;
}

/** A sentence without what it repeats of the file: a heading, a sheet's name, a letter of an entry. */
export function redactSentence(sentence: Sentence): Sentence {
  const { key, args } = sentence;
  if (key === 'part.quote') return quote('…');
  if (key === 'foreign_letter') return say('foreign_letter.unseen', String(args?.[0]));
  return args ? { key, args: args.map(blank) } : sentence;
}

export function redactRefusal(refusal: Refusal): Refusal {
  return Refusal.of(problemFrom(redactSentence(sentenceOf(refusal))));
}

export function redactQuestion({ question, answers, ...rest }: Question): Question {
  const blanked = answers.map(({ label, options }) => ({ label: redactSentence(label), options }));
  return { ...rest, question: redactSentence(question), answers: blanked };
}
