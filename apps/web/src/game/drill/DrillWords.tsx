import type { Outcome } from '@hangman/engine';
import { clsx } from 'clsx';
import { drill as words } from '../../locales/drill.ts';
import { Icon } from '../../ui/Icon.tsx';
import styles from './DrillWords.module.css';
import { differenceOf } from './difference.ts';
import { Marked } from './Marked.tsx';

interface Played {
  phrase: string;
  clue?: string;
  outcome?: Outcome;
  spelling?: { typed: string; right: boolean };
}

/** A board counts only where there was no spelling. */
export const wentWell = ({ spelling, outcome }: Played) => spelling?.right ?? outcome === 'won';

export function scoreOf(results: Played[]): string {
  const spelled = results.filter(({ spelling }) => spelling);
  return spelled.length > 0
    ? words.spelled(spelled.filter(wentWell).length, spelled.length)
    : words.solved(results.filter(wentWell).length, results.length);
}

function Word({ result, language }: { result: Played; language: string }) {
  const { phrase, clue, spelling } = result;
  const well = wentWell(result);
  const slip = !well && spelling?.typed ? differenceOf(spelling.typed, [phrase], language) : undefined;
  const mark = spelling ? (well ? 'spelled' : 'misspelled') : well ? 'solved' : 'missed';
  return (
    <li>
      <span role="img" aria-label={words.marks[mark]} className={well ? styles.won : styles.lost}>
        <Icon name={well ? 'check' : 'close'} />
      </span>
      <Marked runs={slip?.right ?? [{ at: 0, text: phrase, marked: false }]} language={language} />
      <bdi className="soft small" lang={language}>
        {clue}
      </bdi>
      {slip && (
        <span className={clsx('soft small', styles.typed)}>
          {words.typed} <Marked runs={slip.typed} language={language} typed />
        </span>
      )}
    </li>
  );
}

/** How each word went, with those to work on first. */
export function DrillWords({ results, language }: { results: Played[]; language: string }) {
  return (
    <ul className={clsx('card bare-list', styles.words)}>
      {results
        .toSorted((a, b) => Number(wentWell(a)) - Number(wentWell(b)))
        .map((result) => (
          <Word key={result.phrase} result={result} language={language} />
        ))}
    </ul>
  );
}
