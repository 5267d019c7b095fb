import { clsx } from 'clsx';
import { pairing } from '../../../locales/pairing.ts';
import { Paper } from '../../../ui/board/Paper.tsx';
import { useRoom } from '../context.ts';
import { suspectsOf } from '../reading.ts';
import { Choices } from './Choices.tsx';
import { Clock } from './Clock.tsx';
import { useFocusOnArrival } from './focus.ts';
import styles from './Picking.module.css';

/** A stranger's judge picks a phrase, against the clock. */
export function Picking() {
  const { view, live, receivedAt, link, session } = useRoom();
  const { timeLeft } = live.round;
  // No word starts with the focus, where a stray Enter would pick it.
  const title = useFocusOnArrival<HTMLHeadingElement>();
  return (
    <Paper className={clsx('stack', styles.picking)}>
      <div className={styles.head}>
        <h2 ref={title} tabIndex={-1}>
          {pairing.match.pick(suspectsOf(view)[0]?.name ?? '')}
        </h2>
        {timeLeft !== undefined && link === 'online' && <Clock deadline={receivedAt + timeLeft} warn />}
      </div>
      <Choices onPick={(phrase) => session.act({ type: 'setPhrase', phrase })} />
      <p className="soft small">{pairing.waiting.rules}</p>
    </Paper>
  );
}
