import { LIMITS } from '../limits.ts';
import { givesAway } from '../phrase.ts';
import { refusal } from '../refusals.ts';
import { unwrap } from '../result.ts';
import { alphabetFor } from '../round.ts';
import { readText } from '../text.ts';
import type { Room, Seat } from './state.ts';
import { checkManners, type World } from './world.ts';

export function checkChatIsOn(room: Room): void {
  if (!room.settings.chat) throw refusal('chat_off');
}

/** The message as the room will see it. Only the seat that knows the phrase is checked against it. */
export function readChat(room: Room, seat: Seat, typed: string, world: Pick<World, 'isOffensive'>): string {
  checkChatIsOn(room);
  const text = unwrap(readText(typed, 'message', LIMITS.chat));
  if (!text) throw refusal('no_message');
  const { play, setBy, status } = room.round;
  if (play && status === 'guessing' && setBy === seat.id && givesAway(text, play.phrase, alphabetFor(play))) {
    throw refusal('chat_has_phrase');
  }
  checkManners(room, text, 'message', world);
  return text;
}
