import { type Alphabet, lettersOf, type Move, type Round, type Standing, standingOf } from '@hangman/engine';
import { sum } from './collections.ts';
import { countHits } from './families.ts';
import { type Lexicon, wordsOf } from './lexicon.ts';
import { chancesOf, rankKeys } from './odds.ts';
import { type Field, fittingEntries, fittingWords, keysOf } from './puzzle.ts';
import { without } from './reply-table.ts';
import { finish, type Work } from './work.ts';

export interface ReviewStep {
  move: Move;
  /** The board and the misses left after the move. */
  board: string;
  missesLeft: number;
  /** The words still possible before the move, and after it. The real one always counts. */
  possible: number;
  possibleAfter: number;
  /** A few of the words still possible after the move. */
  examples: string[];
  /** The chance, from 0 to 1, that this letter or phrase would hit. */
  chance?: number;
  /** The letter that was likeliest to hit. */
  best?: { letter: string; chance: number };
}

/** What a suspect with this lexicon could know at one point of the round. */
interface Outlook {
  possible: number;
  examples: string[];
  chances: number[];
  chanceOf(phrase: string): number;
}

const EXAMPLES = 6;

/** A few from all over the list, since neighbours in a dictionary look alike. */
function examplesOf(phrases: readonly string[]): string[] {
  const count = Math.min(EXAMPLES, phrases.length);
  return Array.from(
    { length: count },
    (_, at) => phrases[Math.floor(((at + 0.5) * phrases.length) / count)] ?? '',
  );
}

function phrasesOf({ table, candidates }: Field): string[] {
  return candidates.map((index) => table.phrases[index] ?? '');
}

/** For a phrase that the lexicon has: plain shares of the entries that fit. */
function outlookAmongEntries(lexicon: Lexicon, standing: Standing, vetted: Lexicon): Outlook {
  const { table, candidates } = fittingEntries(lexicon, standing);
  const possible = candidates.length;
  return {
    possible,
    examples: examplesOf(phrasesOf(fittingEntries(vetted, standing))),
    chances: countHits(table, candidates).map((hits) => hits / possible),
    chanceOf: (phrase) => (possible - without(table, candidates, [phrase]).length) / possible,
  };
}

/** For each key, the chance that it is in at least one word, each drawn from its own choices. */
function chancesAmong(choices: string[][], { keys }: Alphabet): number[] {
  const shareWithout = (key: string, words: string[]) =>
    words.filter((word) => !word.includes(key)).length / words.length;
  return [...keys].map((key) => 1 - choices.reduce((all, words) => all * shareWithout(key, words), 1));
}

/**
 * For any other phrase: the words that fit each unfinished word, with the real one among them. The chances
 * are shares of those same words, so that they cannot contradict the count.
 */
function outlookByWord(lexicon: Lexicon, standing: Standing, phrase: string): Outlook {
  const { alphabet } = lexicon;
  const { tried } = keysOf(standing, alphabet);
  const real = wordsOf(phrase, alphabet);
  const ruledOut = new Set(
    real.length === 1 ? standing.wrongPhrases.map((wrong) => lettersOf(wrong, alphabet)) : [],
  );
  const options = wordsOf(standing.board, alphabet).map((word, at) => {
    const fits = phrasesOf(fittingWords(lexicon, word, tried)).filter((each) => !ruledOut.has(each));
    return { open: !word.includes('_'), words: [...new Set([...fits, real[at] ?? ''])] };
  });
  const choices = options.filter(({ open }) => !open).map(({ words }) => words);
  const unfinished = choices.flat();
  return {
    possible: Math.max(unfinished.length, 1),
    examples: unfinished.length > 0 ? [...new Set(examplesOf(unfinished))] : [phrase],
    // With no words to count, how common each letter is must do.
    chances:
      lexicon.entries().size > 0
        ? chancesAmong(choices, alphabet)
        : chancesOf(lexicon, standing, fittingEntries(lexicon, standing)),
    chanceOf(guess) {
      const letters = lettersOf(guess, alphabet);
      return options.reduce((chance, { words }, at) => {
        const rest = letters.slice(sum(real.slice(0, at).map((word) => word.length)));
        return words.some((word) => rest.startsWith(word)) ? chance / words.length : 0;
      }, 1);
    },
  };
}

function oddsOf(move: Move, before: Outlook, standing: Standing, { alphabet }: Lexicon) {
  if (move.kind === 'forgive') return {};
  const [key = 0] = rankKeys(keysOf(standing, alphabet).untried, before.chances);
  const best = { letter: alphabet.keys.charAt(key), chance: before.chances[key] ?? 0 };
  if (move.kind === 'hint') return { best };
  if (move.kind === 'solve') return { best, chance: before.chanceOf(move.phrase) };
  return { best, chance: before.chances[alphabet.keys.indexOf(move.letter)] ?? 0 };
}

/**
 * What a review's figures rest on: entries that include the phrase; the phrase's words, one by one; the
 * lexicon's words and one that it lacks; or, with no words at all, how common each letter is.
 */
export type Basis = 'entries' | 'words' | 'unknown' | 'letters';

export function basisOf(lexicon: Lexicon, round: Round): Basis {
  if (lexicon.entries().size === 0) return 'letters';
  const solved = standingOf({ ...round, moves: [{ kind: 'solve', phrase: round.phrase, correct: true }] });
  if (fittingEntries(lexicon, solved).candidates.length > 0) return 'entries';
  return wordsOf(round.phrase, lexicon.alphabet).length > 1 ? 'words' : 'unknown';
}

export function* reviewSteps(lexicon: Lexicon, round: Round, vetted = lexicon): Work<ReviewStep[]> {
  for (const each of [lexicon, vetted]) yield* each.prepareEntries(round.phrase);
  const listed = basisOf(lexicon, round) === 'entries';
  if (!listed) for (const each of [lexicon, vetted]) yield* each.prepareWords(round.phrase);
  const lookAfter = (moves: number) => {
    const standing = standingOf({ ...round, moves: round.moves.slice(0, moves) });
    const outlook = listed
      ? outlookAmongEntries(lexicon, standing, vetted)
      : outlookByWord(lexicon, standing, round.phrase);
    if (!listed && vetted !== lexicon)
      outlook.examples = outlookByWord(vetted, standing, round.phrase).examples;
    return { standing, outlook };
  };
  let before = lookAfter(0);
  const steps: ReviewStep[] = [];
  for (const [index, move] of round.moves.entries()) {
    yield;
    const after = lookAfter(index + 1);
    steps.push({
      move,
      board: after.standing.board,
      missesLeft: after.standing.missesLeft,
      possible: before.outlook.possible,
      possibleAfter: after.outlook.possible,
      examples: after.outlook.examples,
      ...oddsOf(move, before.outlook, before.standing, lexicon),
    });
    before = after;
  }
  return steps;
}

/**
 * One step for each move. It gives the phrase away, so it is for finished rounds. The examples come from
 * `vetted`: the part of the lexicon that is fit to show.
 */
export function review(lexicon: Lexicon, round: Round, vetted = lexicon): ReviewStep[] {
  return finish(reviewSteps(lexicon, round, vetted));
}

export function withoutUnplayed(steps: ReviewStep[]): ReviewStep[] {
  return steps.map((step) => (step.possibleAfter > 1 ? { ...step, examples: [] } : step));
}

/** A review against the short list that a round was dealt from. It names no entry that is still to be played. */
export function reviewInCategory(category: Lexicon, round: Round): ReviewStep[] {
  return withoutUnplayed(review(category, round));
}
