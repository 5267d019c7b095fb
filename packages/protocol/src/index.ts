export * from './constants.ts';
export * from './http.ts';
export * from './own-lists.ts';
export * from './refusals.ts';
export * from './settings.ts';
export * from './socket.ts';
