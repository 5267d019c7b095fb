import type { Review } from '@hangman/protocol';
import { clsx } from 'clsx';
import { listNameOf } from '../../lib/names.ts';
import { text } from '../../locales/index.ts';
import { reviewText } from '../../locales/review.ts';
import { Notice } from '../../ui/Notice.tsx';
import { lessonsOf } from './lessons.ts';
import styles from './Summary.module.css';

const words = reviewText;

export function Summary({ review }: { review: Review }) {
  const { round, rating, basis, category } = review;
  const { findings, tip } = lessonsOf(review);
  const score = { won: round.outcome === 'won', misses: round.missLimit - round.missesLeft };
  return (
    <div className={clsx('stack', styles.summary)}>
      <div>
        <p className={clsx('hand', styles.phrase)} lang={round.language} translate="no">
          <bdi>{round.phrase}</bdi>
        </p>
        <p className="soft">{round.outcome === 'skipped' ? words.skipped : text.sharing.outcome(score)}</p>
      </div>
      {rating && (
        <p>
          <strong className={styles.band} data-band={rating.band}>
            {text.judging.bands[rating.band]}
          </strong>{' '}
          {words.difficulty(rating.expectedMisses)}
        </p>
      )}
      {findings.length > 0 && (
        <ul className={styles.findings}>
          {findings.map((finding) => (
            <li key={finding}>{finding}</li>
          ))}
        </ul>
      )}
      {tip && (
        <Notice icon="bulb">
          <strong>{words.tip}</strong> {tip}
        </Notice>
      )}
      {category && (
        <p className={clsx('small', styles.caveat)}>
          {words.category(listNameOf({ id: review.list, name: category }))}
        </p>
      )}
      {round.dodging && <p className={clsx('small', styles.caveat)}>{words.dodging}</p>}
      {basis !== 'entries' && <p className={clsx('small', styles.caveat)}>{words.caveats[basis]}</p>}
      {basis === 'entries' && !rating && <p className={clsx('small', styles.caveat)}>{words.noDictionary}</p>}
    </div>
  );
}
