export type { Bookmark, Shown } from './held-result.ts';
export { DOUBLE_CLICK_MS, openSession, type RoomState, type Session } from './session.ts';
export { createStore, type Store } from './store.ts';
export type { Connection, Listener, Transport } from './transport.ts';
export { hasEnded, offers, ownPlayer, ownResult } from './view.ts';
