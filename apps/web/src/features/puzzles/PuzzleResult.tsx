import type { PuzzleView } from '@hangman/engine';
import { clsx } from 'clsx';
import { useEffect, useState } from 'react';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/index.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { ReviewButton } from '../review/ReviewButton.tsx';
import { useRoom } from '../room/context.ts';
import { missesOf } from '../room/reading.ts';
import { dateOf, minutesToMidnight, streakUpTo } from './calendar.ts';
import { accepted, dailies, keepScore, type Score } from './memory.ts';
import styles from './PuzzleResult.module.css';
import { ShareResult } from './ShareResult.tsx';

const { daily, challenge } = text;

interface Ended {
  code: string;
  score: Score;
}

function NextDaily({ date }: { date: string }) {
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    const timer = setInterval(() => setNow(new Date()), 5000);
    return () => clearInterval(timer);
  }, []);
  if (dateOf(now) === date) return daily.next(minutesToMidnight(now));
  return (
    <Button size="small" icon="arrow" onClick={() => location.reload()}>
      {daily.playNext}
    </Button>
  );
}

function DailyResult({ date, code, score }: Ended & { date: string }) {
  const attempts = useStore(dailies);
  useEffect(() => keepScore(dailies, code, score), [code, score]);
  const solved = attempts.filter((attempt) => attempt.score?.won).map(({ id }) => id);
  return (
    <>
      <ShareResult code={code} score={score} heading={daily.shared(date)} page="daily" />
      <p className="row centred soft small">
        {attempts.length > 1 && (
          <span>{daily.record(attempts.length, solved.length, streakUpTo(date, solved))}</span>
        )}
        <span>
          <NextDaily date={date} />
        </span>
      </p>
    </>
  );
}

function ChallengeResult({ by, code, score }: Ended & { by: string }) {
  const id = useStore(accepted).find((attempt) => attempt.code === code)?.id;
  useEffect(() => keepScore(accepted, code, score), [code, score]);
  return (
    <>
      {id && <ShareResult code={code} score={score} heading={challenge.shared(by)} page={`c/${id}`} />}
      <p className="soft small">{challenge.told(by)}</p>
    </>
  );
}

/** What follows the one round of a daily puzzle or a challenge. */
export function PuzzleResult({ puzzle }: { puzzle: PuzzleView }) {
  const { view } = useRoom();
  const ended = { code: view.code, score: { won: view.round.status === 'won', misses: missesOf(view) } };
  const own = view.you.role === 'suspect';
  return (
    <>
      {own && puzzle.kind === 'daily' && <DailyResult date={puzzle.date} {...ended} />}
      {own && puzzle.kind === 'challenge' && <ChallengeResult by={puzzle.by} {...ended} />}
      <div className={clsx('row centred', styles.onward)}>
        <ReviewButton room={view} round={view.round.number} />
        {puzzle.kind === 'challenge' ? (
          <LinkButton to="challenge" kind="quiet" size="small" icon="pencil">
            {challenge.reply}
          </LinkButton>
        ) : (
          <LinkButton to="" kind="quiet" size="small" icon="arrow">
            {daily.more}
          </LinkButton>
        )}
      </div>
    </>
  );
}
