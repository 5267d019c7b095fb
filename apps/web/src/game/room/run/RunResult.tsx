import type { RunView, View } from '@hangman/engine';
import { clsx } from 'clsx';
import { useStore } from '../../../lib/store.ts';
import { writtenIn } from '../../../lib/written-in.ts';
import { number } from '../../../locales/grammar.ts';
import { text } from '../../../locales/index.ts';
import { running } from '../../../locales/run.ts';
import { isSolo } from '../reading.ts';
import { bestFor, bestRuns } from './best.ts';
import styles from './RunResult.module.css';

/** How a run went: its score beside the best, and the words that were missed. */
export function RunSummary({ view, run }: { view: View; run: RunView }) {
  useStore(bestRuns);
  const best = bestFor(view.code, run);
  return (
    <div className={styles.summary} data-run-summary>
      {run.over && <h3>{running.over}</h3>}
      <p className={styles.scores}>
        <b className={clsx('hand', styles.total)}>{running.score(run.score)}</b>{' '}
        {isSolo(view) && best.score > 0 && (
          <span className={clsx(best.isNew && styles.gain)}>
            {best.isNew ? running.newBest : running.best(best.score)}
          </span>
        )}
      </p>
      {run.missed.length > 0 && (
        <p className="small">
          {running.missed} <bdi {...writtenIn(view.round.language)}>{run.missed.join(' · ')}</bdi>
        </p>
      )}
    </div>
  );
}

/** What a word has earned or cost, and after the last one the summary. */
export function RunResult({ view, run }: { view: View; run: RunView }) {
  if (run.over) return <RunSummary view={view} run={run} />;
  if (!run.gain) return <p>{running.livesLeft(run.lives)}</p>;
  return (
    <p>
      <b className={clsx('hand', styles.gain)} dir="ltr">{`+${number(run.gain.points)}`}</b>
      {` · ${text.judging.bands[run.gain.band]} · ${text.game.missesLeft(view.round.missesLeft)}`}
    </p>
  );
}
