// The browser imports this entry point, so nothing below it may import from Node.
export { looksBinary, nameBinary } from '../reader/signature.ts';
export * from './statistics.ts';
export * from './story.ts';
