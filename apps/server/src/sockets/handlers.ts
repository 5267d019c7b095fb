import { actingSeat, applyCommand, checkChatIsOn, readChat, rulesOf, seatOf } from '@hangman/engine';
import { type ClientEvents, chatSchema, commandSchema, rateSchema, reactionSchema } from '@hangman/protocol';
import type { Rate } from '../rates.ts';
import { refusal } from '../refusals.ts';
import { hashOf } from '../secrets.ts';
import type { Services } from '../services.ts';
import { validate } from '../validate.ts';
import type { Viewer } from './types.ts';

interface Handler {
  rate: Rate;
  /** What it returns is added to the acknowledgement. */
  handle(message: unknown, viewer: Viewer, services: Services): Promise<object | undefined>;
}

/** A seat's recent ids are written with every move, so each is kept as 48 bits of its digest. */
function shortId(id: string): string {
  return hashOf(id).slice(0, 8);
}

export const HANDLERS: Record<keyof ClientEvents, Handler> = {
  command: {
    rate: 'command',
    async handle(message, { code, seat }, { rooms, world }) {
      const command = validate(commandSchema, message);
      command.id = shortId(command.id);
      await rooms.change(code, (room) => applyCommand(room, seat, command, world));
      return undefined;
    },
  },

  chat: {
    rate: 'chat',
    async handle(message, viewer, { rooms, world, peers }) {
      const typed = validate(chatSchema, message).text;
      const room = await rooms.read(viewer.code);
      const seat = actingSeat(room, viewer.seat);
      const text = readChat(room, seat, typed, world);
      peers.say(room.code, { chat: { player: seat.id, name: seat.name, text } });
      return undefined;
    },
  },

  react: {
    rate: 'chat',
    async handle(message, viewer, { rooms, peers }) {
      const { emoji } = validate(reactionSchema, message);
      const room = await rooms.read(viewer.code);
      checkChatIsOn(room);
      peers.say(room.code, { reaction: { name: seatOf(room, viewer.seat)?.name, emoji } });
      return undefined;
    },
  },

  rate: {
    rate: 'rate',
    async handle(message, viewer, { rooms, analyst }) {
      const { phrase } = validate(rateSchema, message);
      const room = await rooms.read(viewer.code);
      if (actingSeat(room, viewer.seat).role !== 'judge') {
        throw refusal('not_judge');
      }
      return analyst.rate(phrase, rulesOf(room));
    },
  },
};
