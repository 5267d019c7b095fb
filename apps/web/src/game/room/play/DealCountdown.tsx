import { clsx } from 'clsx';
import { text } from '../../../locales/index.ts';
import { useRoom } from '../context.ts';
import { useSecondsUntil } from './countdown.ts';
import styles from './DealCountdown.module.css';

function Seconds({ deadline }: { deadline: number }) {
  const seconds = useSecondsUntil(deadline);
  return seconds > 0 ? text.waits.dealIn(seconds) : text.waits.dealNow;
}

/** How long a judge who is slow, or has dropped out, is waited for. The narrator reads it out once. */
export function DealCountdown() {
  const { live, receivedAt, link, can } = useRoom();
  const { dealIn, overdue, status } = live.round;
  // The judge has no button to show that the time is up, so their countdown stays.
  const left = overdue && can('setPhrase') ? 0 : dealIn;
  if (left === undefined || status !== 'choosing' || link !== 'online') return null;
  return (
    <p className={clsx('soft', styles.countdown)} role="timer">
      <Seconds deadline={receivedAt + left} />
    </p>
  );
}
