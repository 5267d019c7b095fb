import type { Move } from '@hangman/engine';
import type { Review, ReviewStep } from '@hangman/protocol';
import { clsx } from 'clsx';
import { useId } from 'react';
import { variables } from '../../lib/variables.ts';
import { number } from '../../locales/grammar.ts';
import { reviewText } from '../../locales/review.ts';
import { faceOf } from '../../ui/board/face.ts';
import { Icon } from '../../ui/Icon.tsx';
import { countsWords, isHit } from './moves.ts';
import styles from './Odds.module.css';
import { toneOf } from './tone.ts';

const { odds: words, percent } = reviewText;

function Guess({ move }: { move: Move }) {
  const judged = move.kind === 'letter' || move.kind === 'solve';
  return (
    <span className={styles.guess}>
      {judged && <Icon className={styles.icon} name={isHit(move) ? 'check' : 'close'} />}
      {move.kind !== 'letter' && <span className="small">{words.moves[move.kind]}</span>}{' '}
      {'letter' in move && <span className="hand">{faceOf(move.letter)}</span>}
      {judged && <span className="visually-hidden">, {isHit(move) ? words.hit : words.miss}</span>}
    </span>
  );
}

function Chance({ chance, best }: ReviewStep) {
  if (chance === undefined) return <span className="visually-hidden">{words.none}</span>;
  return (
    <span className={styles.chance}>
      <span>{percent(chance)}</span>
      <span className={styles.bar} style={variables({ chance, best: best?.chance ?? 0 })} />
    </span>
  );
}

function Best({ move, chance, best }: ReviewStep) {
  if (!best) return <span className="visually-hidden">{words.none}</span>;
  if (move.kind === 'letter' && chance === best.chance) {
    return (
      <span className={clsx(styles.guess, styles.same)}>
        <Icon className={styles.icon} name="star" /> {words.same}
      </span>
    );
  }
  return (
    <>
      <bdi className="hand">{faceOf(best.letter)}</bdi> {percent(best.chance)}
    </>
  );
}

/** A table whose cells hold the bars, so the chart is its own text equivalent. */
export function Odds({ review, at }: { review: Review; at: number }) {
  const id = useId();
  const counted = countsWords(review);
  const rows = review.steps.map((step, index) => ({ step, position: index + 1 }));
  return (
    <section className={clsx('stack tight', styles.odds)}>
      <h3 id={id}>{words.title}</h3>
      <table aria-labelledby={id}>
        <thead>
          <tr>
            <th scope="col">{words.guess}</th>
            {counted && (
              <th scope="col" className={styles.count}>
                {words.possible}
              </th>
            )}
            <th scope="col" className={styles.wide}>
              {words.chance}
            </th>
            <th scope="col">{words.best}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ step, position }) => (
            <tr
              key={position}
              className={toneOf(step.move)}
              aria-current={position === at ? 'step' : undefined}
            >
              <th scope="row">
                <Guess move={step.move} />
              </th>
              {counted && <td className={styles.count}>{number(step.possible)}</td>}
              <td>
                <Chance {...step} />
              </td>
              <td>
                <Best {...step} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="soft small">{words.key}</p>
    </section>
  );
}
