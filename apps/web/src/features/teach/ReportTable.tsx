import type { ReportPlayer, ReportResult, ReportWord } from '@hangman/protocol';
import { clsx } from 'clsx';
import { memo } from 'react';
import { variables } from '../../lib/variables.ts';
import { writtenIn } from '../../lib/written-in.ts';
import { teaching } from '../../locales/teach.ts';
import { Flags } from './Flags.tsx';
import { Mark, WrongGuesses } from './Mark.tsx';
import styles from './ReportTable.module.css';
import { solvedBy } from './report.ts';

const words = teaching.report;

interface RowProps {
  player: ReportPlayer;
  phrases: string[];
  /** Shows each pupil's wrong guesses. */
  wrong: boolean;
  /** Absent on paper. */
  onOpen?(id: string): void;
}

function Cell({ results, wrong }: { results: ReportResult[]; wrong: boolean }) {
  return (
    <td>
      {results.length === 0 && <Mark result={undefined} />}
      {results.map((result, place) => (
        <div key={place}>
          <Mark result={result} />
          {wrong && <WrongGuesses result={result} />}
        </div>
      ))}
    </td>
  );
}

function PupilRow({ player, phrases, wrong, onOpen }: RowProps) {
  const name = <bdi>{player.name}</bdi>;
  return (
    <tr>
      <th scope="row" className={styles.pupil}>
        {onOpen ? (
          <button type="button" aria-haspopup="dialog" onClick={() => onOpen(player.id)}>
            {name}
          </button>
        ) : (
          name
        )}{' '}
        <Flags player={player} />
      </th>
      <td className={styles.score}>
        <span role="img" aria-label={words.solvedOf(solvedBy(player), player.results.length)}>
          {words.fraction(solvedBy(player), player.results.length)}
        </span>
      </td>
      {phrases.map((phrase) => (
        <Cell
          key={phrase}
          results={player.results.filter((result) => result.phrase === phrase)}
          wrong={wrong}
        />
      ))}
    </tr>
  );
}

// A fresh report changes a row or two of up to ten thousand cells.
const Row = memo(PupilRow, (before, after) => JSON.stringify(before) === JSON.stringify(after));

interface ReportTableProps extends Pick<RowProps, 'wrong' | 'onOpen'> {
  caption: string;
  language: string;
  columns: ReportWord[];
  players: ReportPlayer[];
}

/** Pupils down the side, and words along the top. Both stay in sight while the rest scrolls. */
export function ReportTable({ caption, language, columns, players, ...row }: ReportTableProps) {
  const phrases = columns.map(({ phrase }) => phrase);
  return (
    <table className={clsx(styles.table, row.wrong && styles.detailed)}>
      <caption>{caption}</caption>
      <thead>
        <tr>
          <th scope="col" className={styles.pupil}>
            {words.pupil}
          </th>
          <th scope="col" className={styles.score}>
            {words.score}
          </th>
          {columns.map(({ phrase, played, solved }) => (
            <th key={phrase} scope="col">
              <bdi className={styles.word} {...writtenIn(language)}>
                {phrase}
              </bdi>
              <span
                className={styles.share}
                style={variables({ share: played && solved / played })}
                role="img"
                aria-label={words.solvedBy(solved, played)}
              >
                {words.fraction(solved, played)}
              </span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {players.map((player) => (
          <Row key={player.id} player={player} phrases={phrases} {...row} />
        ))}
      </tbody>
      {columns.length > 0 && (
        <tfoot>
          <tr>
            <th scope="row" className={styles.pupil}>
              {words.averageMisses}
            </th>
            <td className={styles.score} />
            {columns.map(({ phrase, averageMisses }) => (
              <td key={phrase}>{words.average(averageMisses)}</td>
            ))}
          </tr>
        </tfoot>
      )}
    </table>
  );
}
