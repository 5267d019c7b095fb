import type { Report, ReportPlayer } from '@hangman/protocol';
import { clsx } from 'clsx';
import { useState } from 'react';
import { classes } from '../../../locales/classes.ts';
import { number } from '../../../locales/grammar.ts';
import { teaching } from '../../../locales/teach.ts';
import { Choice, optionsOf, Select, Switch } from '../../../ui/fields.tsx';
import { usePrinting } from '../printing.ts';
import { Mark, SpellingMark } from './Mark.tsx';
import { PupilDialog } from './PupilDialog.tsx';
import { ReportTable } from './ReportTable.tsx';
import styles from './Results.module.css';
import { boardsOf, type ReportSource, spellingsOf } from './report.ts';

const words = teaching.report;

/** How many words fit across a sheet of A4 or Letter: as marks, with the wrong letters, and as they were typed. */
const ACROSS = { plain: 15, detailed: 12, typed: 7 };

/** A browser lays a whole table out again for one new result, so a screen has about this many cells at a time. */
const CELLS = 2000;
const LEAST_ROWS = 20;
const WHOLE_CLASS = 40;

/** Paper does not scroll, so the words are spread evenly over as many tables as they need. */
function Printed({ report, players, wrong }: { report: Report; players: ReportPlayer[]; wrong: boolean }) {
  const all = report.words.length;
  const tables = Math.ceil(all / ACROSS[report.spelling ? 'typed' : wrong ? 'detailed' : 'plain']) || 1;
  const across = Math.ceil(all / tables);
  return Array.from({ length: tables }, (_, table) => table * across).map((from) => (
    <ReportTable
      key={from}
      caption={tables > 1 ? words.part(from + 1, Math.min(from + across, all), all) : words.table}
      columns={report.words.slice(from, from + across)}
      {...{ report, players, wrong }}
    />
  ));
}

function Legend({ spelling, language }: Report) {
  if (spelling) {
    return (
      <p className="row soft small" aria-hidden="true">
        <span>
          <SpellingMark spelling={{ typed: '', right: true }} language={language} /> {classes.spelling.right}
        </span>
        <span>
          <SpellingMark spelling={{ typed: '', right: false }} language={language} /> {classes.spelling.wrong}
        </span>
        <span>
          <SpellingMark language={language} /> {classes.spelling.waiting}
        </span>
      </p>
    );
  }
  return (
    <>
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
      <p className="soft small">{classes.spelling.untested}</p>
    </>
  );
}

function neediestFirst({ players, spelling }: Report): ReportPlayer[] {
  return players
    .map((player) => ({ player, score: (spelling ? spellingsOf : boardsOf)(player) }))
    .map(({ player, score }) => ({ player, share: score.right / (score.of || 1) }))
    .sort((a, b) => a.share - b.share)
    .map(({ player }) => player);
}

/** The rows on show, and a `field` to choose others if they do not all fit. */
function usePage(players: ReportPlayer[], columns: number) {
  const [wanted, setPage] = useState(0);
  const size = Math.max(LEAST_ROWS, Math.floor(CELLS / (columns || 1) / LEAST_ROWS) * LEAST_ROWS);
  // One class is not worth parting.
  const count = players.length <= Math.max(size, WHOLE_CLASS) ? 1 : Math.ceil(players.length / size);
  if (count === 1) return { rows: players };
  const rowsOf = (page: number) => players.slice(page * size, (page + 1) * size);
  const options = Array.from({ length: count }, (_, value) => {
    const rows = rowsOf(value);
    return { value, label: `${number(value + 1)}: ${rows[0]?.name} – ${rows.at(-1)?.name}` };
  });
  const page = Math.min(wanted, count - 1);
  return {
    rows: rowsOf(page),
    field: <Select label={classes.roll.pupils} value={page} options={options} onChange={setPage} />,
  };
}

interface ResultsProps {
  report: Report;
  source: ReportSource;
  reload(): void;
}

/** The table of pupils by words, and the ways to look at it. */
export function Results({ report, source, reload }: ResultsProps) {
  const [wrong, setWrong] = useState(false);
  const [order, setOrder] = useState<keyof typeof words.orders>('name');
  const [openId, setOpenId] = useState<string>();
  const printing = usePrinting();
  const players = order === 'name' ? report.players : neediestFirst(report);
  const page = usePage(players, report.count ?? report.words.length);
  const open = players.find(({ id }) => id === openId);
  return (
    <div className={clsx('stack tight', styles.results)}>
      <div className={clsx('row apart', styles.controls)}>
        <Choice
          label={words.order}
          hideLabel
          value={order}
          options={optionsOf({ ...words.orders, ...(report.spelling && { need: classes.spelling.need }) })}
          onChange={setOrder}
        />
        {page.field}
        <Switch
          label={report.spelling ? classes.spelling.boards : words.wrongLetters}
          value={wrong}
          onChange={setWrong}
        />
      </div>
      <section
        className={clsx(styles.scrolling, printing && styles.replaced)}
        aria-label={words.table}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
      >
        <ReportTable
          caption={words.table}
          columns={report.words}
          players={page.rows}
          onOpen={setOpenId}
          {...{ report, wrong }}
        />
      </section>
      {printing && (
        <div className={styles.printed}>
          <Printed {...{ report, players, wrong }} />
        </div>
      )}
      <Legend {...report} />
      {open && (
        <PupilDialog
          player={open}
          {...{ report, source }}
          onChanged={reload}
          onClose={() => setOpenId(undefined)}
        />
      )}
    </div>
  );
}
