export type { ServerOptions } from './options.ts';
export { deleteList } from './own-lists/delete.ts';
export { type RunningServer, startServer } from './server.ts';
export { backUp } from './store/backup.ts';
export { defaultDatabase } from './store/open.ts';
