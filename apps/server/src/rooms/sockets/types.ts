import type { ClientEvents, ServerEvents } from '@hangman/protocol';
import type { Server, Socket } from 'socket.io';

export type Talk =
  { chat: Parameters<ServerEvents['chat']>[0] } | { reaction: Parameters<ServerEvents['reaction']>[0] };

/** Messages between nodes. None is replayed, so nothing lasting depends on one. */
interface NodeEvents {
  revisions(written: [code: string, revision: number][]): void;
  talk(code: string, talk: Talk): void;
  /** `whole` says that any room left out has no spectator on that node. */
  audiences(node: string, counts: [code: string, count: number][], whole: boolean): void;
}

export interface Viewer {
  code: string;
  /** Absent for a spectator. */
  seat?: number;
  /** A spectator with the host's pass, who stays when the room closes to watchers. */
  projector?: boolean;
}

/** What a client sends is unknown until it has been validated. */
type Unchecked = Record<keyof ClientEvents, (...args: unknown[]) => void>;

export type Io = Server<Unchecked, ServerEvents, NodeEvents, Viewer>;
export type Connection = Socket<Unchecked, ServerEvents, NodeEvents, Viewer>;
