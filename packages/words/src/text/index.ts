// The browser imports this entry point, so nothing below it may import from Node.
export { READER_SENTENCES } from '../reader/sentences.ts';
export { binaryKind, looksBinary, nameBinary } from '../reader/signature.ts';
export * from './statistics.ts';
export * from './story.ts';
