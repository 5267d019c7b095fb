import { type Bookmark, openSession, type RoomState } from '@hangman/client';
import { pupilName, renamed } from '../../lib/names.ts';
import { DEVICE_TOKEN } from '../../lib/seats.ts';
import { stored } from '../../lib/storage.ts';
import { deviceTransport } from '../offline/transport.ts';
import { transportTo } from './early.ts';

// A seat is one person in every tab. A spectator is only known to be the same person within a tab.
const seatMarks = stored<Bookmark[]>('bookmarks', []);
const spectatorMarks = stored<Bookmark[]>('bookmarks', [], 'sessionStorage');

/** The recent chat of the last room in which this tab heard any. */
const chat = stored('chat', { code: '', messages: [] as RoomState['messages'] }, 'sessionStorage');

/** A session with a room on the server that this page came from, or on this device. */
export function connect(code: string, token?: string, pass?: string) {
  let messages = chat.get().code === code ? chat.get().messages : [];
  const session = openSession({
    messages,
    code,
    transport: token === DEVICE_TOKEN ? deviceTransport(code) : transportTo(code, token, pass),
    bookmarks: token ? seatMarks : spectatorMarks,
    translate: renamed,
    translateDealt: pupilName,
  });
  session.state.subscribe(() => {
    if (session.state.get().messages === messages) return;
    messages = session.state.get().messages;
    chat.set({ code, messages });
  });
  return session;
}
