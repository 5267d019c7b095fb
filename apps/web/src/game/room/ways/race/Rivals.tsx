import { clsx } from 'clsx';
import { variables } from '../../../../lib/variables.ts';
import { racing } from '../../../../locales/race.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { Notice } from '../../../../ui/Notice.tsx';
import { useRoom } from '../../context.ts';
import { Emblem } from '../../Emblem.tsx';
import { finishOf } from '../../reading.ts';
import styles from './Rivals.module.css';
import { countWith, fieldAloud, finishedCount, racersOf, rivalsOf, whyKeysAreOff } from './racers.ts';

/** A phone's width holds no more. */
const MOST_RIVALS = 6;

/** One line on which the viewer and the leading rivals run towards a flag. */
function Track() {
  const { view } = useRoom();
  const racers = racersOf(view);
  const solvers = racers.filter(({ id, progress }) => id !== view.you.id && progress.outcome === 'won');
  const shown = [
    ...racers.filter(({ id }) => id === view.you.id),
    ...solvers.slice(0, MOST_RIVALS / 2),
    ...rivalsOf(view),
  ].slice(0, MOST_RIVALS + 1);
  // Each has a place in the queue as well as a distance, so that those who are level do not hide each other.
  const queue = shown.toSorted((a, b) => a.progress.open - b.progress.open);
  return (
    <div
      className={styles.rivals}
      role="img"
      aria-label={fieldAloud(view).join(' ')}
      title={finishedCount(view)}
    >
      <div className={styles.track} style={variables({ runners: shown.length })}>
        {racers
          .filter((racer) => shown.includes(racer))
          .map((racer) => (
            <span
              key={racer.id}
              className={clsx(styles.runner, racer.id === view.you.id && styles.own)}
              style={variables({
                along: racer.progress.open / racer.progress.blanks,
                behind: queue.indexOf(racer),
              })}
              title={racer.name}
            >
              <Emblem id={racer.id} />
            </span>
          ))}
      </div>
      <Icon name="flag" />
      <b className="hand">
        {racing.finishedInShort(racers.length - countWith(view, undefined), racers.length)}
      </b>
    </div>
  );
}

/** What a racer sees of the others and, once finished, why the keys have gone. */
export function Rivals() {
  const { view, can } = useRoom();
  return (
    <>
      <Track />
      {finishOf(view) && !can('finishWord') && (
        <Notice icon="lock" className={styles.finished}>
          {whyKeysAreOff(view)}
        </Notice>
      )}
    </>
  );
}
