import { type Bookmark, openSession } from '@hangman/client';
import { socketTransport } from '@hangman/client/socket';
import { renamed } from '../../lib/names.ts';
import { stored } from '../../lib/storage.ts';

// A seat is one person in every tab. A spectator is only known to be the same person within a tab.
const seatMarks = stored<Bookmark[]>('bookmarks', []);
const spectatorMarks = stored<Bookmark[]>('bookmarks', [], 'sessionStorage');

/** A session with a room on the server that this page came from. */
export const connect = (code: string, token: string | undefined) =>
  openSession({
    code,
    transport: socketTransport({ base: document.baseURI, code, token, network: window }),
    bookmarks: token ? seatMarks : spectatorMarks,
    translate: renamed,
  });
