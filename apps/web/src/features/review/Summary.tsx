import type { Review } from '@hangman/protocol';
import { text } from '../../locales/index.ts';
import { Notice } from '../../ui/Notice.tsx';
import { lessonsOf } from './lessons.ts';

const words = text.review;

export function Summary({ review }: { review: Review }) {
  const { round, rating, basis } = review;
  const { findings, tip } = lessonsOf(review);
  const score = { won: round.outcome === 'won', misses: round.missLimit - round.missesLeft };
  return (
    <div className="stack review-summary">
      <div>
        <p className="hand review-phrase" lang={round.language} translate="no">
          <bdi>{round.phrase}</bdi>
        </p>
        <p className="soft">{round.outcome === 'skipped' ? words.skipped : text.sharing.outcome(score)}</p>
      </div>
      {rating && (
        <p>
          <strong className={`review-band ${rating.band}`}>{text.judging.bands[rating.band]}</strong>{' '}
          {words.difficulty(rating.expectedMisses)}
        </p>
      )}
      {findings.length > 0 && (
        <ul className="review-findings">
          {findings.map((finding) => (
            <li key={finding}>{finding}</li>
          ))}
        </ul>
      )}
      {tip && (
        <Notice icon="bulb">
          <strong>{words.tip}:</strong> {tip}
        </Notice>
      )}
      {round.dodging && <p className="review-caveat small">{words.dodging}</p>}
      {basis !== 'entries' && <p className="review-caveat small">{words.caveats[basis]}</p>}
      {basis === 'entries' && !rating && <p className="review-caveat small">{words.noDictionary}</p>}
    </div>
  );
}
