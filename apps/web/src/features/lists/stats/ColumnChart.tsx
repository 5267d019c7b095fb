import { clsx } from 'clsx';
import { variables } from '../../../lib/variables.ts';
import { number } from '../../../locales/grammar.ts';
import styles from './ColumnChart.module.css';
import type { Count } from './counts.ts';

/** The widest count that fits above a column. */
const WIDEST_COUNT = 999;

/**
 * The columns are a list of names and values, so a screen reader gets every number as text. On it,
 * `--columns-across`, `--column-height`, `--column-crayon` and `--column-name-size` change its look.
 */
export function ColumnChart({
  counts,
  most,
  className,
}: {
  counts: Count[];
  most: number;
  className?: string;
}) {
  return (
    <dl className={clsx(styles.chart, most > WIDEST_COUNT && styles.upright, className)}>
      {counts.map(([name, count]) => (
        <div
          key={name}
          className={clsx(styles.column, count === most && styles.most)}
          style={variables({ share: count / most })}
        >
          <dt className="hand">{name}</dt>
          <dd className={count === 0 ? styles.nought : undefined}>
            <span>{number(count)}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
