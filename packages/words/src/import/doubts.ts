import { isSentence, type Sentence, speaking } from '@hangman/engine';
import { DOUBTS, READER_SENTENCES } from './sentences.ts';

const withoutAdvice = speaking({ ...READER_SENTENCES, ...DOUBTS });

function isDoubt({ key, args }: Sentence): boolean {
  const onSheet = key === 'part.on_sheet' && args?.[1];
  return isSentence(onSheet) ? isDoubt(onSheet) : Object.hasOwn(DOUBTS, key);
}

/** The notes that doubt their guess, in English, without their advice or a full stop. */
export function doubtsAmong(notes: readonly Sentence[]): string[] {
  return notes.filter(isDoubt).map(withoutAdvice.worded);
}
