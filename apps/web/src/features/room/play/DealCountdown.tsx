import { clsx } from 'clsx';
import { useState } from 'react';
import { text } from '../../../locales/index.ts';
import { useRoom } from '../context.ts';
import { useSecondsUntil } from './countdown.ts';
import styles from './DealCountdown.module.css';

/** A countdown that stops this near its end has run out, and was not called off. */
const NEARLY_MS = 1500;

function Seconds({ deadline }: { deadline: number }) {
  const seconds = useSecondsUntil(deadline);
  return seconds > 0 ? text.waits.dealIn(seconds) : text.waits.dealNow;
}

/** How long a judge who is slow, or has dropped out, is waited for. The narrator reads it out once. */
export function DealCountdown() {
  const { live, receivedAt, link, can } = useRoom();
  const { dealIn, status } = live.round;
  const [deadline, setDeadline] = useState<number>();
  // The judge has no button to show that the time is up, so their countdown stays.
  const ranOut = can('setPhrase') && deadline !== undefined && deadline - receivedAt < NEARLY_MS;
  const due = dealIn === undefined ? (ranOut ? deadline : undefined) : receivedAt + dealIn;
  if (due !== deadline) setDeadline(due);
  if (due === undefined || status !== 'choosing' || link !== 'online') return null;
  return (
    <p className={clsx('soft', styles.countdown)} role="timer">
      <Seconds deadline={due} />
    </p>
  );
}
