import { DEFAULT_MISSES } from '@hangman/engine';
import { clsx } from 'clsx';
import { useState } from 'react';
import { useApi } from '../../lib/answers.ts';
import { streakUpTo } from '../../lib/calendar.ts';
import { isDailyIn } from '../../lib/daily-language.ts';
import { dailies } from '../../lib/puzzle-memory.ts';
import { type Score, spreadOf } from '../../lib/puzzle-scores.ts';
import { useStore } from '../../lib/store.ts';
import { variables } from '../../lib/variables.ts';
import { number } from '../../locales/grammar.ts';
import { text } from '../../locales/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import styles from './DailyRecord.module.css';

const words = text.daily;

/** A table whose cells hold the bars, so the chart is its own text equivalent. */
function Spread({
  label,
  solved,
  lost,
  latest,
}: {
  label: string;
  solved: number[];
  lost: number;
  latest: Score;
}) {
  const rows = [
    ...solved.map((count, misses) => ({
      name: words.misses(misses),
      count,
      current: latest.won && latest.misses === misses,
      lost: false,
    })),
    { name: words.lost, count: lost, current: !latest.won, lost: true },
  ];
  const most = Math.max(lost, ...solved);
  return (
    <table className={styles.spread} aria-label={label}>
      <tbody>
        {rows.map(({ name, count, current, lost }) => (
          <tr key={name} className={clsx(lost && styles.lost)} aria-current={current || undefined}>
            <th scope="row">{name}</th>
            <td>
              <span className={styles.bar} style={variables({ share: count / most })} />
              {number(count)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Played {
  date: string;
  language: string;
  score: Score;
}

/** How everyone on the server did, once enough have played. It opens the spread of their misses. */
export function Everyone({ date, language, score }: Played) {
  const { value } = useApi('GET daily/:language/:date/results', { language, date }, { every: 60_000 });
  const [open, setOpen] = useState(false);
  if (!value?.spread) return null;
  const tally = words.everyoneSolved(value.played - value.spread.lost, value.played);
  return (
    <>
      <Button size="small" icon="people" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {tally}
      </Button>
      {open && (
        <Dialog title={words.everyone} onClose={() => setOpen(false)}>
          <p>{tally}</p>
          <Spread label={words.everyone} {...value.spread} latest={score} />
          <p className="soft small">{words.ownBar}</p>
        </Dialog>
      )}
    </>
  );
}

/** A language's dailies here in a sentence, which opens the spread of their misses. `score` is that of `date`. */
export function DailyRecord({ date, language, score }: Played) {
  const attempts = useStore(dailies).filter(({ id }) => isDailyIn(id, language));
  const [open, setOpen] = useState(false);
  const solved = attempts.filter((attempt) => attempt.score?.won).map(({ id }) => id.replace(/\/.*/, ''));
  const scores = attempts.flatMap((attempt) => attempt.score ?? []);
  const record = words.record(attempts.length, solved.length, streakUpTo(date, solved));
  if (attempts.length < 2) return null;
  return (
    <>
      <Button size="small" icon="chart" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {record}
      </Button>
      {open && (
        <Dialog title={words.spread} onClose={() => setOpen(false)}>
          <p>{record}</p>
          <Spread label={words.spread} {...spreadOf(scores, DEFAULT_MISSES)} latest={score} />
          <p className="soft small">{words.spreadHelp(attempts.length - scores.length)}</p>
        </Dialog>
      )}
    </>
  );
}
