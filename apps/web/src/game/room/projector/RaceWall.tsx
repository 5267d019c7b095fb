import { clsx } from 'clsx';
import { text } from '../../../locales/index.ts';
import { Paper } from '../../../ui/board/Paper.tsx';
import { useRoom } from '../context.ts';
import { Scores } from '../panel/Scores.tsx';
import { TeamScores } from '../panel/TeamScores.tsx';
import { Outcome } from '../play/Outcome.tsx';
import { Prompt } from '../play/Prompt.tsx';
import { Writing } from '../Writing.tsx';
import { Field } from '../ways/race/Field.tsx';
import { HowToJoin } from './HowToJoin.tsx';
import styles from './RaceWall.module.css';

const MOST_LEADERS = 5;

/** A race as it runs. The field has the whole width, as a hundred names need it. */
export function RaceWall({ hidden }: { hidden: boolean }) {
  const { view } = useRoom();
  return (
    <Paper className={styles.running}>
      <div className={styles.head}>
        <Writing className={styles.blanks} />
        <div className={styles.standing}>
          <Prompt className={styles.prompt} />
          {view.round.afterSkip && <p>{text.game.skipped}</p>}
          <TeamScores view={view} />
        </div>
        {!hidden && <HowToJoin across className={styles.howToJoin} />}
      </div>
      <Field fitted />
    </Paper>
  );
}

/** A race that has ended: the phrase, and who leads. */
export function RaceResultWall({ hidden }: { hidden: boolean }) {
  const { view } = useRoom();
  return (
    <Paper className={styles.ended}>
      <div className={styles.phrase}>
        <Writing filled />
        <Outcome />
        {!hidden && <HowToJoin across className={styles.howToJoin} />}
      </div>
      <div className={clsx('stack tight', styles.leaders)}>
        <Scores view={view} most={MOST_LEADERS} />
        <TeamScores view={view} className={styles.teams} />
      </div>
    </Paper>
  );
}
