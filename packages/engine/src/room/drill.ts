import { LIMITS } from '../common/limits.ts';
import { type Random, seededRandom } from '../common/random.ts';
import { unwrap } from '../common/result.ts';
import { readText } from '../common/text.ts';
import { accentedLetters, isSpelled } from '../letters/spelled.ts';
import { type Deck, newDeck } from '../lists/deck.ts';
import { clueOf, type Entry } from '../lists/list.ts';
import { alphabetFor, startRound } from '../round/round.ts';
import type { Drill, Room } from '../stored/room.ts';
import type { Seat } from '../stored/seat.ts';
import { finishRound } from './results/results.ts';
import { type GuessingRoom, isGuessing, isOver, rulesOf, withRound } from './state/phases.ts';

// A match of set words for one player: every board, and then every spelling.

export interface DrillPlan extends Pick<Drill, 'sound' | 'reader'> {
  /** Every entry of the room's list, in the list's order, and what is done with it. */
  words: { entry: Entry; board: boolean; spelling: boolean }[];
}

function shuffled(places: number[], random: Random): number[] {
  const drawn = places.map((place) => ({ place, lot: random() }));
  return drawn.sort((a, b) => a.lot - b.lot).map(({ place }) => place);
}

/** Fixes the order of a new room's rounds, and their number. */
export function withDrill(room: Room, { words, sound, reader }: DrillPlan): Room {
  // A word that cannot be played is never dealt, which would move every word after it.
  for (const { entry } of words) unwrap(startRound(entry.phrase, rulesOf(room)));
  const placesOf = (holds: (word: DrillPlan['words'][number]) => unknown) =>
    words.flatMap((word, place) => (holds(word) ? [place] : []));
  const random = seededRandom(room.deck.seed);
  const withBoard = placesOf(({ board }) => board);
  const boards = room.settings.order === 'random' ? shuffled(withBoard, random) : withBoard;
  const spellings = shuffled(
    placesOf(({ spelling }) => spelling),
    random,
  );
  // That word was on the screen a moment ago.
  if (spellings[0] === boards.at(-1)) spellings.push(...spellings.splice(0, 1));
  const vague = placesOf(
    (word) =>
      word.entry.clue && words.some((other) => other !== word && other.entry.clue === word.entry.clue),
  );
  const letters = accentedLetters(
    room.source.language,
    words.map(({ entry }) => entry.phrase),
  );
  const rounds = boards.length + spellings.length;
  return {
    ...room,
    settings: { ...room.settings, order: 'sequential', rounds },
    drill: { boards, spellings, vague, letters, sound, reader },
  };
}

const placeIn = ({ boards, spellings }: Drill, round: number) => [...boards, ...spellings][round - 1] ?? 0;

/** The deck that deals this round's word. */
export function drillDeck({ drill, deck, round }: Room): Deck | undefined {
  return drill && { ...newDeck(deck.seed), position: placeIn(drill, round.number) };
}

/** A category, a topic or a clue that two words share does not say which word is wanted. */
function hasCue({ round }: GuessingRoom, drill: Drill, entry: Entry): boolean {
  if (entry.meaning?.level) return Boolean(round.clue && entry.meaning.translations[drill.reader ?? 'en']);
  const clue = clueOf({ ...entry, category: undefined }, alphabetFor(round.play));
  return clue !== undefined && !drill.vague.includes(placeIn(drill, round.number));
}

/** Makes a round that has just been dealt a spelling round, once the boards are done. */
export function askSpelling(room: Room, entry: Entry): Room {
  const { drill } = room;
  if (!drill || !isGuessing(room) || room.round.number <= drill.boards.length) return room;
  const cued = hasCue(room, drill, entry);
  const cue = drill.sound ? 'sound' : cued ? 'clue' : 'look';
  return withRound(room, { spelling: { cue }, ...(!cued && { clue: undefined, meaning: undefined }) });
}

/** The one move of a spelling round. Nothing typed means "I don't know". */
export function spellWord(room: GuessingRoom, person: Seat, text: string): Room {
  const { play, spelling } = room.round;
  const typed = unwrap(readText(text, 'guess', LIMITS.phrase));
  const right = [play.phrase, ...(play.also ?? [])].some((answer) => isSpelled(typed, answer, play.language));
  const status = right ? 'won' : 'lost';
  const answered = withRound(room, { spelling: spelling && { ...spelling, typed } });
  return finishRound(answered, { status, suspects: [{ person, outcome: status }], judgePoints: 0 });
}

/** Whether a round was the board of a word that is still to be spelled, so that nothing of it may be shown again. */
export function awaitsSpelling(room: Room, round: number): boolean {
  const { drill } = room;
  if (!drill || round > drill.boards.length) return false;
  const finished = room.round.number - (isOver(room) ? 0 : 1);
  return drill.spellings.includes(placeIn(drill, round), Math.max(0, finished - drill.boards.length));
}

/** The number of the round in which the word that is being spelled had its board, if it had one. */
export function boardRoundOf({ drill, round }: Room): number | undefined {
  return (drill && drill.boards.indexOf(placeIn(drill, round.number)) + 1) || undefined;
}
