// The browser imports this entry point, so nothing below it may import from Node.
export { entriesIn } from './data-lines.ts';
export { READER_SENTENCES } from './import/sentences.ts';
export { binaryKind, looksBinary, nameBinary } from './import/signature.ts';
export * from './text-tools/statistics.ts';
export * from './text-tools/story.ts';
