import { type Attempt, DEFAULT_MISSES, play, seededRandom, standingOf, unwrap } from '@hangman/engine';
import { computerGuess, createLexicon, difficultyOf, suggest } from '@hangman/solver';
import { openLibrary } from '@hangman/words';
import { english } from './games.ts';
import { answerCleverly, openRound } from './judge.ts';

const ROUNDS = 300;

/** Runs the work and notes its processor time in milliseconds, which other programs do not stretch. */
function timed<T>(times: number[], work: () => T): T {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  times.push((user + system) / 1000);
  return result;
}

/** Times moves on the bundled dictionary, from a cold start: building its indexes counts against a move. */
export async function timeMoves(): Promise<{ suspect: number[]; judge: number[]; meter: number[] }> {
  const library = await openLibrary({ warn: console.error });
  const words = library.list('dictionary')?.entries.map(({ phrase }) => phrase) ?? [];
  const lexicon = createLexicon(words, english);
  const random = seededRandom('speed');
  const times = { suspect: [], judge: [], meter: [] };
  for (let played = 0; played < ROUNDS; played++) {
    const word = words[Math.floor(random() * words.length)] ?? '';
    for (let round = openRound(word, DEFAULT_MISSES); standingOf(round).status === 'guessing'; ) {
      const letter = timed(times.suspect, () => suggest(lexicon, standingOf(round)));
      round = unwrap(play(round, { kind: 'letter', letter }));
    }
    for (let round = openRound(word, DEFAULT_MISSES); standingOf(round).status === 'guessing'; ) {
      const hint = round.moves.length === 0 && played % 10 === 0 && word.length > 1;
      const attempt: Attempt = hint
        ? { kind: 'hint' }
        : computerGuess(lexicon, standingOf(round), 'easy', random);
      round = timed(times.judge, () => answerCleverly(lexicon, round, attempt, 'lookahead'));
    }
    timed(times.meter, () => difficultyOf(lexicon, word));
  }
  return times;
}
