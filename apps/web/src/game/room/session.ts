import { openSession } from '@hangman/client';
import { personName, renamed } from '../../lib/names.ts';
import { DEVICE_TOKEN } from '../../lib/seats.ts';
import { stored } from '../../lib/storage.ts';
import { deviceTransport } from '../offline/transport.ts';
import { transportTo } from './early.ts';

const chat = stored('chat');

/** A session with a room on the server that this page came from, or on this device. */
export function connect(code: string, token?: string, pass?: string) {
  let messages = chat.get().code === code ? chat.get().messages : [];
  const session = openSession({
    messages,
    code,
    transport: token === DEVICE_TOKEN ? deviceTransport(code) : transportTo(code, token, pass),
    bookmarks: stored(token ? 'bookmarks' : 'watched-bookmarks'),
    translate: renamed,
    translateName: personName,
  });
  session.state.subscribe(() => {
    if (session.state.get().messages === messages) return;
    messages = session.state.get().messages;
    chat.set({ code, messages });
  });
  return session;
}
