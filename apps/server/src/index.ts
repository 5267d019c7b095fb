export { deleteList } from './lists/delete.ts';
export type { ServerOptions } from './options.ts';
export { backUp, backUpInto } from './platform/database/backup.ts';
export { defaultDatabase } from './platform/database/open.ts';
export { type RunningServer, startServer } from './server.ts';
