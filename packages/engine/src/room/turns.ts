import type { Attempt } from '../round.ts';
import { alphabetFor } from '../round.ts';
import { lettersOf } from '../spelling.ts';
import { isPresent, judgeOf, playing, type Room, type Seat } from './state.ts';
import type { RoundView } from './view-shape.ts';

/** The seat that follows an id, round the table, passing over absent players unless all are absent. */
export function seatAfter(seats: Seat[], id: number): Seat | undefined {
  const present = seats.filter(isPresent);
  const among = present.length > 0 ? present : seats;
  return among.find((seat) => seat.id > id) ?? among[0];
}

export function passTurn(room: Room): Room {
  return { ...room, turn: seatAfter(playing(room), room.turn)?.id ?? room.turn };
}

/** The seats whose phrase, guess or vote the round waits for. */
export function awaited(room: Room): Seat[] {
  const { status, votes } = room.round;
  const judge = judgeOf(room);
  if (status === 'choosing') return judge ? [judge] : [];
  if (status !== 'guessing') return [];
  const suspects = playing(room);
  if (!room.settings.voting) return suspects.filter(({ id }) => id === room.turn);
  const present = suspects.filter(isPresent);
  if (present.length === 0) return suspects;
  return present.filter(({ id }) => !votes?.some(({ seat }) => seat === id));
}

/** The votes by what they are for, in the order first voted for. */
export function tally({ round: { play, votes = [] } }: Room): NonNullable<RoundView['votes']> {
  const options = new Map<string, { attempt: Attempt; voters: number[] }>();
  for (const { seat, attempt } of votes) {
    const key =
      attempt.kind === 'solve' && play
        ? lettersOf(attempt.phrase, alphabetFor(play))
        : JSON.stringify(attempt);
    const option = options.get(key) ?? { attempt, voters: [] };
    options.set(key, { ...option, voters: [...option.voters, seat] });
  }
  return [...options.values()];
}

/** A whole phrase or a hint needs more than half of the suspects; a letter needs only the most votes. */
export function winningVote(room: Room): { attempt: Attempt; voters: number[] } | undefined {
  const voted = (seat: Seat) => room.round.votes?.some((vote) => vote.seat === seat.id);
  const electorate = playing(room).filter((seat) => isPresent(seat) || voted(seat)).length;
  return tally(room)
    .filter(({ attempt, voters }) => attempt.kind === 'letter' || voters.length * 2 > electorate)
    .sort((a, b) => b.voters.length - a.voters.length)[0];
}
