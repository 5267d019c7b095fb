import type { TextStatistics } from '@hangman/words/text';
import { number } from '../../../locales/grammar.ts';
import { statsText } from '../../../locales/stats.ts';
import styles from './Totals.module.css';

const words = statsText.stats;

export function Totals({ statistics, different }: { statistics: TextStatistics; different: number }) {
  const totals: Record<keyof typeof words.totals, string> = {
    words: number(statistics.words),
    different: number(different),
    characters: number(statistics.characters),
    lines: number(statistics.lines),
    average: number(statistics.averageWordLength, { maximumFractionDigits: 2 }),
    longest: statistics.longestWord || words.none,
  };
  return (
    <section>
      <h2 className="visually-hidden">{words.summary}</h2>
      <dl className={styles.totals}>
        {(Object.keys(totals) as (keyof typeof totals)[]).map((name) => (
          <div key={name}>
            <dt className="soft small">{words.totals[name]}</dt>
            <dd className="hand" dir="auto">
              {totals[name]}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
