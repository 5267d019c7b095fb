import { actingSeat, hearersOf, nameOf, type Room, type Seat } from '@hangman/engine';
import type { ChatMessage } from '@hangman/protocol';
import { LRUCache } from 'lru-cache';
import { Unavailable } from '../../platform/refusals.ts';
import type { ChatStore, KeptMessage } from '../chat-store.ts';
import type { Rooms } from '../rooms.ts';
import { eventOf, send } from './send.ts';
import type { Connection, Talk, Viewer } from './types.ts';
import type { Viewers } from './viewers.ts';

/** What each node remembers of chat that is not stored, for players whose connection drops. */
const RECENT = { milliseconds: 10 * 60_000, inRoom: 100, inAll: 20_000 } as const;

interface Recent {
  message: ChatMessage;
  hearers: number[];
  at: number;
}

interface Needs {
  rooms: Rooms;
  chatStore: ChatStore;
  viewers: Viewers;
  /** Has `tell` called on every node. */
  sayEverywhere(code: string, talk: Talk): void;
}

/** Passes talk on, and gives a player who connects what was said to them. */
export class Chat {
  private readonly recent = new LRUCache<string, Recent[]>({
    maxSize: RECENT.inAll,
    sizeCalculation: (messages) => messages.length,
    ttl: RECENT.milliseconds,
    ttlAutopurge: true,
  });
  /** Each room's last message that is on its way to the disk, which the next must not overtake. */
  private readonly saving = new Map<string, Promise<unknown>>();
  /** What is said while a connection's earlier messages are being read. */
  private readonly heldFor = new Map<Connection, ChatMessage[]>();

  constructor(private readonly needs: Needs) {}

  /** `textIn` gives the message as the room is to see it, or throws a Refusal. */
  async say(
    { code, seat }: Viewer,
    id: string,
    textIn: (room: Room, speaker: Seat) => string,
  ): Promise<void> {
    const { rooms, chatStore, sayEverywhere } = this.needs;
    const send = async () => {
      const room = await rooms.read(code);
      const speaker = actingSeat(room, seat);
      const message = { id, player: speaker.id, name: speaker.name, text: textIn(room, speaker) };
      const { pair, others } = hearersOf(room);
      if (pair.length > 0) await chatStore.add(code, message, pair);
      sayEverywhere(code, { chat: message, hearers: others });
    };
    // A message that met a fault will be sent again, so those behind it must wait for that too.
    const afterFailure = (error: unknown) => (error instanceof Unavailable ? Promise.reject(error) : send());
    const sent = this.saving.get(code)?.then(send, afterFailure) ?? send();
    this.saving.set(code, sent);
    await sent.finally(() => this.saving.get(code) === sent && this.saving.delete(code));
  }

  async markRead(code: string, seat: number, id: string): Promise<void> {
    const { chatStore, sayEverywhere } = this.needs;
    if (this.recentFor(code, seat).some((message) => message.id === id)) return;
    if (await chatStore.markRead(code, seat, id)) sayEverywhere(code, { read: { id }, seat });
  }

  /** Gives this node's viewers what was said on any node. */
  tell(code: string, talk: Talk): void {
    const { viewers } = this.needs;
    if ('reaction' in talk) viewers.broadcast(code, 'reaction', talk.reaction);
    else if ('read' in talk)
      viewers.broadcast(code, 'read', talk.read, ({ data }) => data.seat === talk.seat);
    else {
      this.remember(code, talk.chat, talk.hearers);
      for (const [{ data }, held] of this.heldFor) if (data.code === code) held.push(talk.chat);
      viewers.broadcast(code, 'chat', talk.chat, (connection) => !this.heldFor.has(connection));
    }
  }

  /** To be called as the connection is added to the viewers, so that nothing falls between. */
  async greet(connection: Connection): Promise<void> {
    const { rooms, chatStore } = this.needs;
    const { code, seat } = connection.data;
    if (seat === undefined) return;
    const held: ChatMessage[] = [];
    const recent = this.recentFor(code, seat);
    this.heldFor.set(connection, held);
    try {
      const stored = await chatStore.heardBy(code, seat);
      // What a player heard before the room became a duel is the older.
      const earlier: KeptMessage[] = [...recent, ...stored];
      const room = earlier.length > 0 ? await rooms.read(code) : undefined;
      for (const message of room?.settings.chat ? earlier : []) {
        // A removed player has no name.
        const name = room && nameOf(room, message.player);
        if (name) send(connection, eventOf('chat', { ...message, name }));
      }
      for (const message of held)
        if (!stored.some(({ id }) => id === message.id)) send(connection, eventOf('chat', message));
    } finally {
      this.heldFor.delete(connection);
    }
  }

  private remember(code: string, message: ChatMessage, hearers: number[] = []): void {
    const known = this.freshIn(code);
    if (hearers.length === 0 || known.some((each) => each.message.id === message.id)) return;
    this.recent.set(code, [...known, { message, hearers, at: performance.now() }].slice(-RECENT.inRoom));
  }

  private freshIn(code: string): Recent[] {
    return (this.recent.get(code) ?? []).filter(({ at }) => performance.now() - at < RECENT.milliseconds);
  }

  private recentFor(code: string, seat: number): ChatMessage[] {
    return this.freshIn(code).flatMap(({ message, hearers }) => (hearers.includes(seat) ? message : []));
  }
}
