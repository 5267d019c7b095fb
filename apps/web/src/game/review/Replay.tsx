import { alphabetFor, boardOf } from '@hangman/engine';
import type { Review } from '@hangman/protocol';
import { clsx } from 'clsx';
import { announce } from '../../lib/announce.ts';
import { container } from '../../lib/container.ts';
import { reviewText } from '../../locales/review.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Board } from '../../ui/board/Board.tsx';
import { Figure } from '../../ui/board/Figure.tsx';
import { countsWords, describeMove } from './moves.ts';
import styles from './Replay.module.css';
import { Timeline } from './Timeline.tsx';

const words = reviewText.replay;

/** What happened at a position (0 is before the first move), and what was still possible then. */
function captionAt(review: Review, at: number) {
  const { steps, round } = review;
  const step = steps[at - 1];
  const happened = step ? describeMove(step.move) : words.start;
  const open = countsWords(review) && (!step || step.board.includes('_'));
  return {
    happened: `${happened} ${words.missesLeft(step?.missesLeft ?? round.missLimit)}`,
    fitting: open ? words.fitting(step?.possibleAfter ?? steps[0]?.possible ?? 0, step?.examples ?? []) : '',
  };
}

interface ReplayProps {
  review: Review;
  at: number;
  className?: string;
  onMove(to: number): void;
}

export function Replay({ review, at, className, onMove }: ReplayProps) {
  const { round, steps } = review;
  const step = steps[at - 1];
  const ended = at === steps.length;
  const won = ended && round.outcome === 'won';
  const caption = captionAt(review, at);
  const readOut = (to: number) =>
    [`${words.position(to, steps.length)}.`, ...Object.values(captionAt(review, to))].join(' ').trim();
  function go(to: number) {
    if (to < 0 || to > steps.length) return;
    onMove(to);
    announce(readOut(to));
  }
  return (
    <section ref={container} className={clsx('stack tight', styles.replay, className)}>
      <h3>{words.title}</h3>
      <div className={styles.scene}>
        <Figure
          className={styles.figure}
          picture={round.picture}
          misses={round.missLimit - (step?.missesLeft ?? round.missLimit)}
          limit={round.missLimit}
          won={won}
        />
        <Board
          board={step?.board ?? boardOf(round.phrase, alphabetFor(round))}
          language={round.language}
          accents={round.accents}
          phrase={ended ? round.phrase : undefined}
          latest={step && 'letter' in step.move ? step.move.letter : undefined}
        />
      </div>
      <Timeline review={review} at={at} valueText={readOut(at)} onMove={onMove} />
      <div className="row apart">
        {/* A disabled button would drop the focus at either end. */}
        <IconButton
          kind="plain"
          className={styles.step}
          icon="back"
          label={words.back}
          aria-disabled={at === 0}
          onClick={() => go(at - 1)}
        />
        <strong>{words.position(at, steps.length)}</strong>
        <IconButton
          kind="plain"
          className={styles.step}
          icon="arrow"
          label={words.forward}
          aria-disabled={ended}
          onClick={() => go(at + 1)}
        />
      </div>
      <p className={styles.caption}>
        {caption.happened} <span className="soft">{caption.fitting}</span>
      </p>
    </section>
  );
}
