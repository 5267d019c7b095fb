import { type Accents, alphabetOf } from '@hangman/engine';
import { clsx } from 'clsx';
import { container } from '../../lib/container.ts';
import { variables } from '../../lib/variables.ts';
import styles from './Board.module.css';
import { gridFor, type Place, readAloud, wordsOf } from './layout.ts';

interface BoardProps {
  board: string;
  language: string;
  accents?: Accents;
  /** Fills in the blanks, as after a loss. */
  phrase?: string;
  /** The key whose places are marked, as just opened. */
  latest?: string;
  won?: boolean;
  className?: string;
}

/** Digits read left to right in any script, so a run of them is one piece of a word. */
function runsOf(word: Place[]): Place[][] {
  const runs: Place[][] = [];
  for (const place of word) {
    const run = runs.at(-1);
    if (run && /^\d/.test(place.shown) && /^\d/.test(run[0]?.shown ?? '')) run.push(place);
    else runs.push([place]);
  }
  return runs;
}

/**
 * It fills the width that it is given. On it or an ancestor, `--place-max` caps a letter, `--board-max` caps the
 * height, `--board-align` places the lines, and `--board-missed` colours the letters that nobody guessed.
 */
export function Board({ board, language, accents, phrase, latest, won, className }: BoardProps) {
  const alphabet = alphabetOf(language, accents);
  const { rightToLeft } = alphabet.language;
  const words = wordsOf(board, alphabet, phrase);
  const drawPlace = ({ index, kind, shown, key }: Place) => (
    <span
      key={index}
      className={clsx(styles.place, latest && key === latest && styles.latest)}
      data-place={kind}
      style={variables({ index })}
    >
      {shown && <span key={kind}>{shown}</span>}
    </span>
  );
  const drawRun = (run: Place[]) =>
    run.length === 1 ? (
      run.map(drawPlace)
    ) : (
      <span key={run[0]?.index} className={styles.word} dir="ltr">
        {run.map(drawPlace)}
      </span>
    );
  return (
    <div
      ref={container}
      className={clsx(styles.board, won && styles.won, className)}
      data-board
      role="img"
      aria-label={readAloud(words)}
    >
      <div
        className={styles.words}
        lang={language}
        translate="no"
        dir={rightToLeft ? 'rtl' : 'ltr'}
        style={variables(gridFor(words.map((word) => word.length)))}
      >
        {words.map((word) => (
          <span key={word[0]?.index} className={styles.word} data-word>
            {rightToLeft ? runsOf(word).flatMap(drawRun) : word.map(drawPlace)}
          </span>
        ))}
      </div>
    </div>
  );
}
