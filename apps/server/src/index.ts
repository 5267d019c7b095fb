export type { ServerOptions } from './options.ts';
export { type RunningServer, startServer } from './server.ts';
export { backUp } from './store/backup.ts';
export { defaultDatabase } from './store/open.ts';
