import type { Report, ReportPlayer } from '@hangman/protocol';
import { clsx } from 'clsx';
import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { teaching } from '../../locales/teach.ts';
import { Choice, optionsOf, Switch } from '../../ui/fields.tsx';
import { Mark } from './Mark.tsx';
import { PupilDialog } from './PupilDialog.tsx';
import { ReportTable } from './ReportTable.tsx';
import styles from './Results.module.css';
import { type ReportSource, solvedBy } from './report.ts';

const words = teaching.report;

/** How many words fit across a sheet of A4 or Letter, without and with the wrong letters. */
const ACROSS = { plain: 15, detailed: 12 };

const shareOf = (player: ReportPlayer) => solvedBy(player) / (player.results.length || 1);

/** Whether the browser is laying the page out for paper. */
function usePrinting(): boolean {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const follow = ({ type }: Event) => flushSync(() => setPrinting(type === 'beforeprint'));
    addEventListener('beforeprint', follow);
    addEventListener('afterprint', follow);
    return () => {
      removeEventListener('beforeprint', follow);
      removeEventListener('afterprint', follow);
    };
  }, []);
  return printing;
}

/** Paper does not scroll, so the words are spread evenly over as many tables as they need. */
function Printed({ report, players, wrong }: { report: Report; players: ReportPlayer[]; wrong: boolean }) {
  const all = report.words.length;
  const tables = Math.ceil(all / (wrong ? ACROSS.detailed : ACROSS.plain)) || 1;
  const across = Math.ceil(all / tables);
  return Array.from({ length: tables }, (_, table) => table * across).map((from) => (
    <ReportTable
      key={from}
      caption={tables > 1 ? words.part(from + 1, Math.min(from + across, all), all) : words.table}
      language={report.language}
      columns={report.words.slice(from, from + across)}
      {...{ players, wrong }}
    />
  ));
}

/** The table of pupils by words, and the ways to look at it. */
export function Results({
  report,
  source,
  reload,
}: {
  report: Report;
  source: ReportSource;
  reload(): void;
}) {
  const [wrong, setWrong] = useState(false);
  const [order, setOrder] = useState<keyof typeof words.orders>('name');
  const [openId, setOpenId] = useState<string>();
  const printing = usePrinting();
  const players =
    order === 'name' ? report.players : [...report.players].sort((a, b) => shareOf(a) - shareOf(b));
  const open = players.find(({ id }) => id === openId);
  return (
    <div className={clsx('stack tight', styles.results)}>
      <div className={clsx('row apart', styles.controls)}>
        <Choice
          label={words.order}
          hideLabel
          value={order}
          options={optionsOf(words.orders)}
          onChange={setOrder}
        />
        <Switch label={words.wrongLetters} value={wrong} onChange={setWrong} />
      </div>
      <section
        className={clsx(styles.scrolling, printing && styles.replaced)}
        aria-label={words.table}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
      >
        <ReportTable
          caption={words.table}
          language={report.language}
          columns={report.words}
          onOpen={setOpenId}
          {...{ players, wrong }}
        />
      </section>
      {printing && (
        <div className={styles.printed}>
          <Printed {...{ report, players, wrong }} />
        </div>
      )}
      <p className="row soft small" aria-hidden="true">
        <span>
          <Mark result={{ outcome: 'won', misses: 2 }} /> {words.won(2)}
        </span>
        <span>
          <Mark result={{ outcome: 'lost', misses: 0 }} /> {words.lost}
        </span>
        <span>
          <Mark result={undefined} /> {words.unplayed}
        </span>
      </p>
      {open && (
        <PupilDialog
          player={open}
          language={report.language}
          source={source}
          timed={report.kind === 'homework'}
          onRemoved={reload}
          onClose={() => setOpenId(undefined)}
        />
      )}
    </div>
  );
}
