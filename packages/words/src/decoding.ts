// The browser imports this entry point too, and only when it has a file to read, as the detector is large.
export { decodePieces } from './import/bytes/stream.ts';
