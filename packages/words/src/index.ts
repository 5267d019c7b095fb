export { addEntries } from './add.ts';
export { dataDirectory } from './data-directory.ts';
export { explainFileError } from './files.ts';
export { isOffensive } from './filter.ts';
export { type Library, type LibraryOptions, openLibrary } from './library.ts';
export { describeList, type ListInfo } from './library-list.ts';
export { readList, readListFile } from './reader/read.ts';
export * from './reader/reading.ts';
