export { addEntries } from './add.ts';
export { explainFileError } from './files.ts';
export { readList, readListFile } from './reader/read.ts';
export * from './reader/reading.ts';
