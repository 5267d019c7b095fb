// The browser imports this entry point, so nothing below it may import from Node.
export { entriesIn } from './data-lines.ts';

export { readWritten, wordAndClue } from './import/guesses/written.ts';
export { redactQuestion } from './import/wording/redact.ts';
export { READER_SENTENCES } from './import/wording/sentences.ts';
export * from './text-tools/statistics.ts';
export * from './text-tools/story.ts';
