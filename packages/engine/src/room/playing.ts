import { digest } from '../common/digest.ts';
import { LIMITS } from '../common/limits.ts';
import { refusal } from '../common/refusals.ts';
import { unwrap } from '../common/result.ts';
import { showsSomething } from '../common/text.ts';
import { givesAway, readClue } from '../letters/phrase.ts';
import { answerOf } from '../letters/spelling.ts';
import { checkAttempt, forgive } from '../round/moves.ts';
import { type Attempt, alphabetFor, standingOf } from '../round/round.ts';
import type { Room } from '../stored/room.ts';
import type { Seat } from '../stored/seat.ts';
import { guessingOf } from './guessing/ways.ts';
import { modeOf } from './modes/modes.ts';
import { dealtRound, type GuessingRoom, playOf, withRound } from './state/phases.ts';
import { checkManners, type World } from './state/world.ts';

// What the players do in a running round.

/** Keeps of a whole guess only whether it was right. Even a right one may have more typed around its letters. */
function withoutTypedGuesses(room: Room): Room {
  const round = dealtRound(room);
  if (!round) return room;
  const { phrase, moves } = round.play;
  const untyped = moves.map((move) =>
    move.kind === 'solve' ? { ...move, phrase: move.correct ? phrase : '???' } : move,
  );
  return { ...room, round: { ...round, play: { ...round.play, moves: untyped } } };
}

/** The board cannot refuse a repeat of a guess whose text it has lost. */
function withWholeTried(room: GuessingRoom, phrase: string): GuessingRoom {
  const { play, triedWhole = [] } = room.round;
  const tried = digest(answerOf(phrase, alphabetFor(play)));
  if (triedWhole.includes(tried)) throw refusal('already_tried.phrase');
  return withRound(room, { triedWhole: [...triedWhole, tried] });
}

export async function attempt(room: GuessingRoom, seat: Seat, asked: Attempt, world: World): Promise<Room> {
  const checked = unwrap(checkAttempt(playOf(room.round, seat.id), asked));
  if (checked.kind === 'solve') checkManners(room, checked.phrase, 'guess', world);
  const guessing = guessingOf(room);
  if (checked.kind !== 'solve' || !modeOf(room).traits.paired)
    return guessing.attempt(room, seat, checked, world);
  return withoutTypedGuesses(
    await guessing.attempt(withWholeTried(room, checked.phrase), seat, checked, world),
  );
}

export async function moveComputer(room: GuessingRoom, seat: Seat, world: World): Promise<Room> {
  const play = playOf(room.round, seat.id);
  const { board, wrong, wrongPhrases, missesLeft } = standingOf(play);
  const guess = await world.guess({
    puzzle: { board, wrong, wrongPhrases, missesLeft },
    language: play.language,
    accents: play.accents,
    level: seat.computer ?? 'hard',
  });
  return attempt(withRound(room, { computerAt: undefined }), seat, guess, world);
}

export function forgiveMiss(room: GuessingRoom): Room {
  return withRound(room, { play: unwrap(forgive(room.round.play)), lastBy: undefined, notice: undefined });
}

export function giveClue(room: GuessingRoom, text: string, world: World): Room {
  const { play, furtherClues = [] } = room.round;
  if (furtherClues.length >= LIMITS.furtherClues) throw refusal('too_many_clues', LIMITS.furtherClues);
  const clue = unwrap(readClue(text, play.phrase, alphabetFor(play)));
  if (play.also?.some((other) => givesAway(clue, other, alphabetFor(play)))) throw refusal('clue_has_phrase');
  if (!showsSomething(clue)) throw refusal('no_clue');
  checkManners(room, clue, 'clue', world);
  return withRound(room, { furtherClues: [...furtherClues, clue] });
}
