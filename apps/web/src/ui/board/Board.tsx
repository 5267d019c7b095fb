import { type Accents, alphabetOf } from '@hangman/engine';
import { writtenIn } from '../../lib/written-in.ts';
import { joinWhole, type Place, readAloud, wordsOf } from './layout.ts';
import { Places } from './Places.tsx';

interface BoardProps {
  board: string;
  language: string;
  accents?: Accents;
  /** Fills in the blanks, as after a loss. */
  phrase?: string;
  /** The phrase is only a judge's glimpse, so its letters keep their places. */
  peeking?: boolean;
  /** The key whose places are marked, as just opened. */
  latest?: string;
  won?: boolean;
  className?: string;
}

/**
 * It fills the width that it is given. On it or an ancestor, `--place-max` caps a letter, `--board-max` caps the
 * height, `--board-align` places the lines, and `--board-missed` colours the letters that nobody guessed.
 */
export function Board({ board, language, accents, phrase, peeking, ...look }: BoardProps) {
  const words = wordsOf(board, alphabetOf(language, accents), phrase);
  const finished: Place['kind'][] = peeking ? ['open', 'mark'] : ['open', 'mark', 'missed'];
  const { lang, dir } = writtenIn(language);
  return (
    <Places
      words={joinWhole(words, phrase ?? board, finished)}
      lang={lang}
      dir={dir}
      label={readAloud(words)}
      {...look}
    />
  );
}
