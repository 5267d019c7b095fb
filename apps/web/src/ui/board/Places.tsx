import { clsx } from 'clsx';
import { container } from '../../lib/container.ts';
import { variables } from '../../lib/variables.ts';
import { faceOf } from './face.ts';
import { gridFor } from './grid.ts';
import type { Place } from './layout.ts';
import styles from './Places.module.css';

interface PlacesProps {
  words: Place[][];
  lang: string;
  dir: string;
  label?: string;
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
    if (run && /^\p{Nd}/u.test(place.shown) && /^\p{Nd}/u.test(run[0]?.shown ?? '')) run.push(place);
    else runs.push([place]);
  }
  return runs;
}

const widthOf = (word: Place[]) => word[0]?.joins ?? word.length;

/** Draws a board that is already spelled out. It needs no alphabet, so the home page loads none. */
export function Places({ words, lang, dir, label, latest, won, className }: PlacesProps) {
  const drawPlace = ({ index, kind, shown, key, joins }: Place) => (
    <span
      key={index}
      className={clsx(styles.place, joins && styles.joined, latest && key === latest && styles.latest)}
      data-place={kind}
      style={variables({ index })}
    >
      {shown && <span key={kind}>{faceOf(shown)}</span>}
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
      aria-label={label}
    >
      <div
        className={styles.words}
        lang={lang}
        translate="no"
        dir={dir}
        style={variables(gridFor(words.map(widthOf)))}
      >
        {words.map((word) => (
          <span key={word[0]?.index} className={styles.word} data-word>
            {dir === 'rtl' ? runsOf(word).flatMap(drawRun) : word.map(drawPlace)}
          </span>
        ))}
      </div>
    </div>
  );
}
