import type { Move, PuzzleView } from '@hangman/engine';
import { clsx } from 'clsx';
import { useEffect, useState } from 'react';
import { ReviewButton } from '../../game/review/ReviewButton.tsx';
import { useRoom } from '../../game/room/context.ts';
import { missesOf } from '../../game/room/reading.ts';
import { dateOf, minutesToMidnight } from '../../lib/calendar.ts';
import { accepted, dailies, keepScore } from '../../lib/puzzle-memory.ts';
import type { Score } from '../../lib/puzzle-scores.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/index.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { ChallengeOnward } from './ChallengeOnward.tsx';
import { DailyLanguage } from './DailyLanguage.tsx';
import { DailyRecord, Everyone } from './DailyRecord.tsx';
import styles from './PuzzleResult.module.css';
import { ShareResult } from './ShareResult.tsx';

const { daily, challenge } = text;

interface Ended {
  code: string;
  score: Score;
  moves: Move[];
}

function NextDaily({ date }: { date: string }) {
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    const timer = setInterval(() => setNow(new Date()), 5000);
    return () => clearInterval(timer);
  }, []);
  if (dateOf(now) === date) return <p className="soft small">{daily.next(minutesToMidnight(now))}</p>;
  return (
    <Button size="small" icon="arrow" onClick={() => location.reload()}>
      {daily.playNext}
    </Button>
  );
}

function DailyResult({ date, language, code, score, moves }: Ended & { date: string; language: string }) {
  useEffect(() => keepScore(dailies, code, score), [code, score]);
  return (
    <>
      <ShareResult
        moves={moves}
        score={score}
        heading={daily.shared(date, language)}
        page={`daily/${language}`}
      />
      <div className={clsx('row centred', styles.record)}>
        <Everyone date={date} language={language} score={score} />
        <DailyRecord date={date} language={language} score={score} />
        <NextDaily date={date} />
      </div>
    </>
  );
}

function ChallengeResult({ id, by, code, score, moves }: Ended & { id?: string; by: string }) {
  useEffect(() => keepScore(accepted, code, score), [code, score]);
  return (
    <>
      {id && <ShareResult moves={moves} score={score} heading={challenge.shared(by)} page={`c/${id}`} />}
      <p className={clsx('soft small', styles.told)}>{challenge.told(by)}</p>
    </>
  );
}

/** What follows the one round of a daily puzzle or a challenge. */
export function PuzzleResult({ puzzle }: { puzzle: PuzzleView }) {
  const { view } = useRoom();
  const { code, round } = view;
  const ended = {
    code,
    score: { won: round.status === 'won', misses: missesOf(view) },
    moves: round.moves ?? [],
  };
  const id = useStore(accepted).find((attempt) => attempt.code === code)?.id;
  const own = view.you.role === 'suspect';
  return (
    <>
      {own && puzzle.kind === 'daily' && (
        <DailyResult date={puzzle.date} language={round.language} {...ended} />
      )}
      {own && puzzle.kind === 'challenge' && <ChallengeResult id={id} by={puzzle.by} {...ended} />}
      <div className={clsx('row centred', styles.onward)}>
        {puzzle.kind === 'challenge' && <ChallengeOnward id={id} by={puzzle.by} />}
        <ReviewButton room={view} round={round.number} />
        {puzzle.kind === 'daily' && <DailyLanguage language={round.language} />}
        {puzzle.kind === 'daily' && (
          <LinkButton to="" kind="quiet" size="small" icon="arrow">
            {daily.more}
          </LinkButton>
        )}
      </div>
    </>
  );
}
