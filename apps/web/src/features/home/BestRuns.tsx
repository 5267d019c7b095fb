import { bestRuns } from '../../game/room/run/best.ts';
import { listNameOf } from '../../lib/names.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/index.ts';
import { running } from '../../locales/run.ts';
import styles from './BestRuns.module.css';

const MOST_SHOWN = 3;

/** The latest best scores, each with the words and rules that it was reached on. */
export default function BestRuns() {
  return (
    <ul className="bare-list stack tight">
      {useStore(bestRuns)
        .slice(0, MOST_SHOWN)
        .map(({ id, score, list, lives, misses }) => (
          <li key={id} className={styles.best}>
            <b>{running.best(score)}</b>{' '}
            <span className="soft small">
              {[listNameOf(list), running.livesCount(lives), text.daily.misses(misses)].join(' · ')}
            </span>
          </li>
        ))}
    </ul>
  );
}
