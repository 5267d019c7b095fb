import { LIMITS } from '../common/limits.ts';
import { refusal } from '../common/refusals.ts';
import { unwrap } from '../common/result.ts';
import { readText, showsSomething } from '../common/text.ts';
import { givesAway } from '../letters/phrase.ts';
import { alphabetFor, standingOf } from '../round/round.ts';
import type { Room } from '../stored/room.ts';
import type { Seat } from '../stored/seat.ts';
import { isUnhurried, modeOf } from './modes/modes.ts';
import { isGuessing, playOf } from './state/phases.ts';
import { CREATOR, isGone, regulars } from './state/seats.ts';
import { checkManners, type World } from './state/world.ts';

export function checkChatIsOn(room: Room): void {
  if (!room.settings.chat) throw refusal('chat_off');
}

const awaitsFirstFriend = (room: Room) =>
  modeOf(room).name === 'duel' && room.nextSeat === CREATOR + 1 && regulars(room).length === 1;

/** The seats that what is said now is for: the two whose duel it is, visitors or not, and any others. */
export function hearersOf(room: Room): { pair: number[]; others: number[] } {
  // The friend who has been sent the link is away too.
  if (awaitsFirstFriend(room)) return { pair: [CREATOR, room.nextSeat], others: [] };
  const pair = room.pair ?? (isUnhurried(room) ? regulars(room).map(({ id }) => id) : []);
  // A creator who has left, or whose seat was freed, still has a place in the room.
  const isOut = (seat: Seat) => seat.role === 'spectator' && (seat.hasLeft || isGone(seat));
  const hearers = room.seats.filter((seat) => !isOut(seat)).map(({ id }) => id);
  return {
    pair: hearers.filter((id) => pair.includes(id)),
    others: hearers.filter((id) => !pair.includes(id)),
  };
}

/** The message as the room will see it. Only the seat that knows the phrase is checked against it. */
export function readChat(room: Room, seat: Seat, typed: string, world: Pick<World, 'isOffensive'>): string {
  checkChatIsOn(room);
  if (modeOf(room).traits.paired) throw refusal('paired');
  const text = unwrap(readText(typed, 'message', LIMITS.chat));
  if (!showsSomething(text)) throw refusal('no_message');
  // Checking a finisher's words against the phrase would tell one who lost what it is.
  if (isGuessing(room) && standingOf(playOf(room.round, seat.id)).status !== 'guessing')
    throw refusal('chat_held');
  if (isGuessing(room) && room.round.setBy === seat.id) {
    const { play } = room.round;
    if (givesAway(text, play.phrase, alphabetFor(play))) throw refusal('chat_has_phrase');
  }
  checkManners(room, text, 'message', world);
  return text;
}
