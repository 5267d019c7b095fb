import { digest } from '../common/digest.ts';
import { standingOf } from '../round/round.ts';
import type { Room, Run } from '../stored/room.ts';
import type { Band } from '../stored/round.ts';
import { listIdOf, type Settings } from '../stored/settings.ts';
import { guessingOf } from './guessing/ways.ts';
import { isMatchOver } from './match.ts';
import { modeOf } from './modes/modes.ts';
import { finishRound, withoutContributions } from './results/results.ts';
import { type GuessingRoom, isOver, type OverRoom } from './state/phases.ts';
import type { RunView } from './view-shape.ts';

// A run: one suspect plays the server's words for a score, until their lives are gone.

/** What a solved word earns for each miss that was left. */
const WORTH: Record<Band, number> = { easy: 10, medium: 20, hard: 30, brutal: 40 };

/** Scores compare only where all of these are the same. */
const RULES: readonly (keyof Settings)[] = [
  'lives',
  'misses',
  'hints',
  'judge',
  'cunning',
  'order',
  'length',
  'difficulty',
  'language',
  'accents',
  'rounds',
];

const rulesIn = (settings: Settings) =>
  digest([listIdOf(settings), ...RULES.map((key) => settings[key])].join(' '));

/** The run that a room's round belongs to. Other rules, or another player, begin a new one from nothing. */
export function runOf(room: Room): Run | undefined {
  const { run, settings, round } = room;
  if (settings.lives === 0 || !modeOf(room).traits.solo) return undefined;
  const rules = rulesIn(settings);
  const player = room.seats.find(({ role }) => role === 'suspect')?.id;
  const left = run?.over && run.counted < round.number;
  if (run?.rules === rules && run.player === player && !left) return run;
  const counted = isOver(room) ? round.number : round.number - 1;
  return {
    rules,
    player,
    from: counted + 1,
    counted,
    lives: settings.lives,
    score: 0,
    solved: 0,
    missed: [],
  };
}

/** How many words have gone before the round that is being dealt, which is how far they have risen. */
export const wordsPlayed = (room: Room) => room.round.number - (runOf(room)?.from ?? room.matchFrom);

function withRoundCounted(run: Run, room: OverRoom): Run {
  // A judge that may dodge has no one word to rate.
  const { number: counted, status, play, band = 'brutal' } = room.round;
  if (status === 'lost') {
    const lives = run.lives - 1;
    const over = lives === 0 || isMatchOver(room) || undefined;
    return { ...run, counted, lives, over, gain: undefined, missed: [...run.missed, play.phrase] };
  }
  const gain = { band, points: WORTH[band] * standingOf(play).missesLeft };
  const over = isMatchOver(room) || undefined;
  return { ...run, counted, over, gain, score: run.score + gain.points, solved: run.solved + 1 };
}

export function settleRun(room: Room): Room {
  const before = runOf(room);
  const run =
    before && isOver(room) && before.counted < room.round.number ? withRoundCounted(before, room) : before;
  return run === room.run ? room : { ...room, run };
}

/** Ends a round with no result for anyone. In a run it costs a life. */
export function giveUpWord(room: GuessingRoom): Room {
  // A race is known by its boards once it is over.
  const round = guessingOf(room).sharesBoard ? room.round : { ...room.round, boards: {} };
  return finishRound({ ...withoutContributions(room), round }, { status: 'lost', suspects: [] });
}

export function runView(room: Room): RunView | undefined {
  if (!room.run) return undefined;
  const { lives, score, over = false, solved, missed, gain, rules, from } = room.run;
  return { lives, score, over, solved, missed, gain: isOver(room) ? gain : undefined, rules, from };
}
