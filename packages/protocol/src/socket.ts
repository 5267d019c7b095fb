import type { Command, Problem, View } from '@hangman/engine';
import { z } from 'zod';
import type { Change } from './changes.ts';
import { PROTOCOL, REACTIONS } from './constants.ts';
import type { Rating } from './http.ts';
import { settingsSchema } from './settings.ts';

export const authSchema = z.object({
  protocol: z.literal(PROTOCOL, `this server speaks protocol ${PROTOCOL}`),
  code: z.string().max(40),
  token: z.string().max(200).nullish(),
  /** A projector's, in place of a token. */
  pass: z.string().max(200).nullish(),
});

const envelope = z.object({ id: z.string().max(64), round: z.int() });

// The engine checks the length of each text, once it is tidied.
export const commandSchema = z.discriminatedUnion('type', [
  envelope.extend({
    type: z.literal('setPhrase'),
    phrase: z.string(),
    clue: z
      .string()
      .nullish()
      .transform((clue) => clue ?? undefined),
  }),
  envelope.extend({ type: z.literal('clue'), clue: z.string() }),
  envelope.extend({ type: z.enum(['guess', 'finishWord']), letter: z.string() }),
  envelope.extend({ type: z.literal('solve'), phrase: z.string() }),
  envelope.extend({ type: z.literal('spell'), text: z.string() }),
  envelope.extend({ type: z.literal('verdict'), judge: z.enum(['honest', 'clever']) }),
  envelope.extend({ type: z.literal('sit'), role: z.enum(['judge', 'suspect']) }),
  envelope.extend({ type: z.literal('seatComputer'), level: z.enum(['easy', 'medium', 'hard']) }),
  envelope.extend({ type: z.literal('settings'), settings: settingsSchema, wait: z.boolean().optional() }),
  envelope.extend({ type: z.literal('lock'), locked: z.boolean() }),
  envelope.extend({ type: z.literal('setTeam'), player: z.int(), team: z.int() }),
  envelope.extend({ type: z.literal('remove'), player: z.int(), keepResults: z.boolean().optional() }),
  envelope.extend({ type: z.enum(['admit', 'decline']), request: z.int() }),
  envelope.extend({
    type: z.enum([
      'draw',
      'ideas',
      'takeBack',
      'forgive',
      'hint',
      'next',
      'deal',
      'leave',
      'skip',
      'closeVote',
      'endRound',
      'dealTeams',
    ]),
  }),
]) satisfies z.ZodType<Command>;

export const chatSchema = z.object({ text: z.string(), id: z.string().max(64).nullish() });
export const readSchema = z.object({ id: z.string().regex(/^[\w-]{1,64}$/, 'expected the id of a message') });
export const reactionSchema = z.object({ emoji: z.enum(REACTIONS) });
export const rateSchema = z.object({ phrase: z.string() });

export type Reaction = (typeof REACTIONS)[number];
export type Answer<T = unknown> = ({ ok: true } & T) | { ok: false; error: Problem };

export interface ChatMessage {
  id: string;
  player: number;
  name: string;
  text: string;
  /** This seat has read it before. */
  read?: true;
}

export interface ClientEvents {
  command(command: Command, acknowledge: (answer: Answer) => void): void;
  /** From anyone with a token. Sent again with the same `id`, it is the same message. */
  chat(message: { text: string; id?: string }, acknowledge: (answer: Answer) => void): void;
  /** This seat has read a message, and all before it. */
  read(message: { id: string }): void;
  react(message: { emoji: Reaction }, acknowledge: (answer: Answer) => void): void;
  /** From the judge: how hard a phrase would be. */
  rate(message: { phrase: string }, acknowledge: (answer: Answer<Rating>) => void): void;
}

export interface ServerEvents {
  view(view: View): void;
  /** In place of a view, for a client with `changes: true` in its `auth`. They count from 1 after each view. */
  change(number: number, change: Change): void;
  /** The number watching: on connect and when it changes. */
  audience(count: number): void;
  /** A seat that connects is sent again what is kept for it, so a client drops an `id` that it has. */
  chat(message: ChatMessage): void;
  /** To a seat's connections, when one of them has sent `read`. */
  read(message: { id: string }): void;
  /** `name` is absent for a spectator. */
  reaction(message: { name?: string; emoji: Reaction }): void;
  /** Why the server is about to disconnect: `unseated`, `unknown_room`, `damaged_room` or `no_watchers`. */
  closed(reason: Problem): void;
}
