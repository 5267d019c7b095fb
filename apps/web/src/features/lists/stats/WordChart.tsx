import { useDeferredValue, useMemo, useState } from 'react';
import { variables } from '../../../lib/variables.ts';
import { number } from '../../../locales/grammar.ts';
import { statsText } from '../../../locales/stats.ts';
import { TextField } from '../../../ui/fields.tsx';
import { type Count, mostOf } from './counts.ts';
import { useShown } from './show-more.tsx';
import styles from './WordChart.module.css';

const words = statsText.stats;

/** With the apostrophe and the hyphen that a keyboard types. */
const plain = (word: string) => word.replace(/[’‘ʼ]/g, "'").replace(/[‐‑]/g, '-');

export function WordChart({ counts }: { counts: Count[] }) {
  const [search, setSearch] = useState('');
  const wanted = useDeferredValue(plain(search.trim().toLowerCase().normalize('NFC')));
  const found = useMemo(() => {
    const matches = counts.filter(([word]) => plain(word).includes(wanted));
    return matches.sort(([a], [b]) => Number(plain(b) === wanted) - Number(plain(a) === wanted));
  }, [counts, wanted]);
  const { shown, more } = useShown(found, 20);
  const most = mostOf(found);
  return (
    <section className="card stack">
      <h2>{words.words}</h2>
      <TextField type="search" label={words.findWord} value={search} onChange={setSearch} />
      {found.length === 0 && <p role="status">{words.noWord}</p>}
      <dl className={styles.chart}>
        {shown.map(([word, count]) => (
          <div key={word} className={styles.bar} style={variables({ share: count / most })}>
            <dt dir="auto">{word}</dt>
            <dd>{number(count)}</dd>
          </div>
        ))}
      </dl>
      {more}
    </section>
  );
}
