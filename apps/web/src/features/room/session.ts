import { type Bookmark, openSession } from '@hangman/client';
import { socketTransport } from '@hangman/client/socket';
import { renamed } from '../../lib/names.ts';
import { DEVICE_TOKEN } from '../../lib/seats.ts';
import { stored } from '../../lib/storage.ts';
import { deviceTransport } from '../offline/transport.ts';

// A seat is one person in every tab. A spectator is only known to be the same person within a tab.
const seatMarks = stored<Bookmark[]>('bookmarks', []);
const spectatorMarks = stored<Bookmark[]>('bookmarks', [], 'sessionStorage');

/** A session with a room on the server that this page came from, or on this device. */
export const connect = (code: string, token?: string, pass?: string) =>
  openSession({
    code,
    transport:
      token === DEVICE_TOKEN
        ? deviceTransport(code)
        : socketTransport({ base: document.baseURI, code, token, pass, network: window }),
    bookmarks: token ? seatMarks : spectatorMarks,
    translate: renamed,
  });
