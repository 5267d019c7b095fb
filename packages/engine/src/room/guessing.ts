import { LIMITS } from '../limits.ts';
import { readClue } from '../phrase.ts';
import { refusal } from '../refusals.ts';
import { unwrap } from '../result.ts';
import {
  type Attempt,
  alphabetFor,
  forgive,
  play,
  playThought,
  type Round,
  type Standing,
  standingOf,
  vet,
} from '../round.ts';
import { isMatchOver, type Room, type Seat, seatOf, withRound } from './state.ts';
import { passTurn, winningVote } from './turns.ts';
import { playersOf } from './view.ts';
import { checkManners, type World } from './world.ts';

export function playOf({ round }: Room): Round {
  if (!round.play) throw refusal('no_phrase_yet');
  return round.play;
}

async function judge(room: Room, attempt: Attempt, world: World): Promise<Round> {
  const round = playOf(room);
  const { thinker, list } = room.round;
  if (!thinker || !list) return unwrap(play(round, attempt));
  // An honest mystery judge asks too, so that its pace does not give it away.
  const thought = await world.dodge({ round, attempt, list, cunning: thinker.cunning });
  return unwrap(playThought(round, attempt, thought, thinker.dodges));
}

function blanksOf(board: string): number {
  return board.split('_').length - 1;
}

function withResult(room: Room, { status, misses }: Standing): Room {
  if (status === 'guessing') return room;
  const count = (seat: Seat, won: boolean) =>
    won ? { ...seat, wins: seat.wins + 1 } : { ...seat, losses: seat.losses + 1 };
  const seats = room.seats.map((seat) => {
    if (seat.id === room.round.setBy)
      return count({ ...seat, points: seat.points + misses }, status === 'lost');
    return seat.role === 'suspect' && !seat.waiting ? count(seat, status === 'won') : seat;
  });
  const ended = withRound({ ...room, seats }, { status });
  return isMatchOver(ended) ? withRound(ended, { standings: playersOf(ended) }) : ended;
}

function withFreshTurn(room: Room): Room {
  return withRound(room, { votes: undefined, deadline: undefined, computerAt: undefined });
}

export function skipTurn(room: Room): Room {
  return passTurn(withFreshTurn(room));
}

function withPoints(room: Room, movers: number[], points: number): Room {
  if (points === 0) return room;
  const earned = { ...room.round.earned };
  for (const id of movers) earned[id] = (earned[id] ?? 0) + points;
  const seats = room.seats.map((seat) =>
    movers.includes(seat.id) ? { ...seat, points: seat.points + points } : seat,
  );
  return withRound({ ...room, seats }, { earned });
}

async function makeMove(room: Room, attempt: Attempt, movers: number[], world: World): Promise<Room> {
  const blanks = blanksOf(standingOf(playOf(room)).board);
  const played = await judge(room, attempt, world);
  const standing = standingOf(played);
  const points = attempt.kind === 'hint' ? 0 : blanks - blanksOf(standing.board);
  const lastBy = room.settings.voting ? undefined : seatOf(room, movers[0])?.name;
  const moved = withRound(withPoints(room, movers, points), { play: played, lastBy });
  return withResult(skipTurn(moved), standing);
}

/** Plays a suspect's attempt or, where suspects vote, casts it in place of their earlier vote. */
export async function attempt(room: Room, seat: Seat, asked: Attempt, world: World): Promise<Room> {
  const vetted = unwrap(vet(playOf(room), asked));
  if (vetted.kind === 'solve') checkManners(room, vetted.phrase, 'guess', world);
  if (!room.settings.voting) return makeMove(room, vetted, [seat.id], world);
  const votes = room.round.votes ?? [];
  const earlier = votes.find((vote) => vote.seat === seat.id);
  // Voting the same way again must not lose the place that breaks a tie.
  if (JSON.stringify(earlier?.attempt) === JSON.stringify(vetted)) return room;
  return withRound(room, {
    votes: [...votes.filter((vote) => vote !== earlier), { seat: seat.id, attempt: vetted }],
  });
}

/** Plays what won the vote. If nothing did, the vote starts over at no cost. */
export async function closeVote(room: Room, world: World): Promise<Room> {
  const winner = winningVote(room);
  return winner ? makeMove(room, winner.attempt, winner.voters, world) : withFreshTurn(room);
}

export async function moveComputer(room: Room, seat: Seat, world: World): Promise<Room> {
  const round = playOf(room);
  const { board, wrong, wrongPhrases, missesLeft } = standingOf(round);
  const guess = await world.guess({
    puzzle: { board, wrong, wrongPhrases, missesLeft },
    language: round.language,
    accents: round.accents,
    level: seat.computer ?? 'hard',
  });
  return attempt(withRound(room, { computerAt: undefined }), seat, guess, world);
}

export function forgiveMiss(room: Room): Room {
  return withRound(room, { play: unwrap(forgive(playOf(room))), lastBy: undefined });
}

export function giveClue(room: Room, text: string, world: World): Room {
  const round = playOf(room);
  const given = room.round.furtherClues ?? [];
  if (given.length >= LIMITS.furtherClues) {
    throw refusal('too_many_clues', LIMITS.furtherClues);
  }
  const clue = unwrap(readClue(text, round.phrase, alphabetFor(round)));
  if (!clue) throw refusal('no_clue');
  checkManners(room, clue, 'clue', world);
  return withRound(room, { furtherClues: [...given, clue] });
}
