import type { Review } from '@hangman/protocol';
import { clsx } from 'clsx';
import { reviewText } from '../../locales/review.ts';
import styles from './Dodges.module.css';
import { isHit } from './moves.ts';
import { toneOf } from './tone.ts';

const words = reviewText.dodges;

/** The clever judge's answers, for as long as it had a choice. */
export function Dodges({ review: { steps, round } }: { review: Review }) {
  const choices = steps.flatMap((step, index) => {
    const { move } = step;
    if (step.possible === 1 || move.kind === 'forgive') return [];
    const guess = move.kind === 'solve' ? `“${move.phrase}”` : move.letter;
    return { ...step, position: index + 1, answer: words.answer(guess, move.kind === 'hint' || isHit(move)) };
  });
  const last = choices.at(-1);
  if (!last) return null;
  return (
    <section className={clsx('stack tight', styles.dodges)}>
      <h3>{words.title}</h3>
      <ol className="bare-list">
        {choices.map(({ position, move, answer, possible, possibleAfter, examples }) => (
          <li key={position} className={toneOf(move)}>
            <p>
              <strong>{answer}</strong>, {words.kept(possibleAfter, possible)}
            </p>
            <p className="soft small" lang={round.language} translate="no" dir="auto">
              {examples.join(', ')}
              {examples.length < possibleAfter && '…'}
            </p>
          </li>
        ))}
      </ol>
      <p>
        {last.possibleAfter === 1
          ? words.cornered(last.position)
          : words.free(last.possibleAfter, round.phrase)}
      </p>
    </section>
  );
}
