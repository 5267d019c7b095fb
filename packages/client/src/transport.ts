import type { Command, Problem, View } from '@hangman/engine';
import type { Answer, FinishedRound, Rating, Reaction, ServerEvents } from '@hangman/protocol';

/** How long to wait before trying again. */
export const RETRY_MS = 700;

/** What a room tells one screen. None is called before the transport has returned its connection. */
export interface Listener extends Pick<ServerEvents, 'audience' | 'chat' | 'read' | 'reaction'> {
  /** The first view after being offline, or ever, is the room as it now is, whatever came before. */
  view(view: View): void;
  offline(): void;
  /** The room has turned this screen away for good. */
  closed(reason: Problem): void;
}

/** What a screen asks of a room. Each promise is rejected if no answer comes. */
export interface Connection {
  command(command: Command): Promise<Answer>;
  chat(text: string, id: string): Promise<Answer>;
  read(id: string): void;
  react(emoji: Reaction): Promise<Answer>;
  rate(phrase: string): Promise<Answer<Rating>>;
  /** Nothing, if the room has no record of that round. */
  finishedRound(number: number): Promise<FinishedRound | undefined>;
  close(): void;
}

/** A way to reach one room, as one seat or as a spectator. It reconnects by itself. */
export type Transport = (listener: Listener) => Connection;
