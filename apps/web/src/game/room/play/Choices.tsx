import { clsx } from 'clsx';
import { useAnswer } from '../../../lib/answers.ts';
import { writtenIn } from '../../../lib/written-in.ts';
import { Button } from '../../../ui/Button.tsx';
import { useRoom } from '../context.ts';
import styles from './Choices.module.css';
import { Band } from './Difficulty.tsx';

function Choice({ phrase, onPick }: { phrase: string; onPick(): void }) {
  const { view, session } = useRoom();
  // A language without a dictionary has no ratings.
  const { value: rating } = useAnswer(phrase, (asked) => session.rate(asked));
  return (
    <Button className={styles.choice} onClick={onPick}>
      <bdi {...writtenIn(view.round.language)}>{phrase}</bdi> {rating && <Band band={rating.band} />}
    </Button>
  );
}

/** The phrases that the judge is offered, each with its difficulty. */
export function Choices({ onPick }: { onPick(phrase: string): void }) {
  const { choices = [] } = useRoom().view.round;
  return (
    <ul className={clsx('bare-list', styles.choices)} data-choices>
      {choices.map((phrase) => (
        <li key={phrase}>
          <Choice phrase={phrase} onPick={() => onPick(phrase)} />
        </li>
      ))}
    </ul>
  );
}
