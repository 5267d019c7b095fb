import type { Move } from '@hangman/engine';
import { clsx } from 'clsx';
import { isHit } from '../../game/review/moves.ts';
import { useFocusOnArrival } from '../../game/room/play/focus.ts';
import type { Score } from '../../lib/puzzle-scores.ts';
import { useInvitation } from '../../lib/requests.ts';
import { text } from '../../locales/index.ts';
import { Button } from '../../ui/Button.tsx';
import { CopyButton } from '../../ui/Share.tsx';
import styles from './ShareResult.module.css';

const words = text.sharing;

/** The marks differ in shape as well as colour, and name no letter or place. */
function markOf(move: Move): string {
  if (!isHit(move)) return '❌';
  return move.kind === 'solve' ? '⭐' : '🟩';
}

interface ShareResultProps {
  moves: Move[];
  heading: string;
  score: Score;
  /** Where a friend can play the same puzzle. */
  page: string;
}

/** A result without spoilers: to share, to copy or, where neither works, to select. */
export function ShareResult({ moves, heading, score, page }: ShareResultProps) {
  const url = useInvitation(page);
  const first = useFocusOnArrival<HTMLButtonElement>();
  const marks = moves.map(markOf).join('');
  const outcome = words.outcome(score);
  const message = [heading, marks, outcome, url].filter(Boolean).join('\n');
  const shares = 'share' in navigator;
  return (
    <>
      <figure className={styles.message} aria-label={words.preview}>
        <div className={styles.heading}>{heading}</div>
        <div
          className={styles.marks}
          role="img"
          aria-label={words.marks(moves.filter(isHit).length, score.misses)}
        >
          {marks}
        </div>
        <div>{outcome}</div>
        <div className={clsx('soft', styles.address)}>{url}</div>
      </figure>
      <div className="row centred">
        {shares && (
          // It rejects when the person closes the share sheet.
          <Button
            ref={first}
            kind="primary"
            icon="share"
            onClick={() => navigator.share({ text: message }).catch(() => {})}
          >
            {text.common.share}
          </Button>
        )}
        <CopyButton ref={shares ? undefined : first} kind={shares ? 'plain' : 'primary'} content={message}>
          {words.copy}
        </CopyButton>
      </div>
    </>
  );
}
