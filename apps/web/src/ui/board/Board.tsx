import { type Accents, alphabetOf } from '@hangman/engine';
import { variables } from '../../lib/variables.ts';
import { gridFor, type Place, readAloud, wordsOf } from './layout.ts';
import './board.css';

interface BoardProps {
  board: string;
  language: string;
  accents?: Accents;
  /** Fills in the blanks, as after a loss. */
  phrase?: string;
  /** The key whose places are marked, as just opened. */
  latest?: string;
  won?: boolean;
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

/** It fills the width that it is given. On an ancestor, `--place-max` caps a letter and `--board-max` the height. */
export function Board({ board, language, accents, phrase, latest, won }: BoardProps) {
  const alphabet = alphabetOf(language, accents);
  const { rightToLeft } = alphabet.language;
  const words = wordsOf(board, alphabet, phrase);
  const drawPlace = ({ index, kind, shown, key }: Place) => (
    <span
      key={index}
      className={`place ${kind} ${latest && key === latest ? 'latest' : ''}`}
      style={variables({ index })}
    >
      {shown && <span key={kind}>{shown}</span>}
    </span>
  );
  const drawRun = (run: Place[]) =>
    run.length === 1 ? (
      run.map(drawPlace)
    ) : (
      <span key={run[0]?.index} className="word" dir="ltr">
        {run.map(drawPlace)}
      </span>
    );
  return (
    <div className={won ? 'board won' : 'board'} role="img" aria-label={readAloud(words)}>
      <div
        className="words"
        lang={language}
        translate="no"
        dir={rightToLeft ? 'rtl' : 'ltr'}
        style={variables(gridFor(words.map((word) => word.length)))}
      >
        {words.map((word) => (
          <span key={word[0]?.index} className="word">
            {rightToLeft ? runsOf(word).flatMap(drawRun) : word.map(drawPlace)}
          </span>
        ))}
      </div>
    </div>
  );
}
