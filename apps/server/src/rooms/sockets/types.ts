import type { ChatMessage, ClientEvents, ServerEvents } from '@hangman/protocol';
import type { DefaultEventsMap, Server, Socket } from 'socket.io';

export type Talk =
  /** `hearers` are the seats that may have it again, and have no copy in the database. */
  | { chat: ChatMessage; hearers: number[] }
  | { read: { id: string }; seat: number }
  | { reaction: Parameters<ServerEvents['reaction']>[0] };

export interface Viewer {
  code: string;
  /** Absent for a spectator. */
  seat?: number;
  /** A spectator with the host's pass, who stays when the room closes to watchers. */
  projector?: boolean;
}

/** What a client sends is unknown until it has been validated. */
type Unchecked = Record<keyof ClientEvents, (...args: unknown[]) => void>;

/** `emit` has no events, as it would overtake what `send` holds. */
type NoEvents = Record<never, never>;

export type Io = Server<Unchecked, NoEvents, DefaultEventsMap, Viewer>;
export type Connection = Socket<Unchecked, NoEvents, DefaultEventsMap, Viewer>;
