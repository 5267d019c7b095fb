import { lettersIn, type TextStatistics } from '@hangman/words/text';
import { useDeferredValue, useMemo, useState } from 'react';
import { variables } from '../../lib/variables.ts';
import { number } from '../../locales/grammar.ts';
import { text } from '../../locales/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice, optionsOf, TextField } from '../../ui/fields.tsx';
import './charts.css';

const words = text.stats;

export type Count = [name: string, count: number];

const LONGEST_CHARTED = 13;
/** The widest count that fits above a column. */
const WIDEST_COUNT = 999;

const mostOf = (counts: Count[]) => counts.reduce((most, [, count]) => Math.max(most, count), 1);

/** A text can have thousands of different words, or of letters if it is Chinese. */
function useShown(all: Count[], first: number) {
  const [most, setMost] = useState(first);
  const more = all.length > most && (
    <Button size="small" className="show-more" onClick={() => setMost(most * 3)}>
      {words.showMore(all.length - most)}
    </Button>
  );
  return { shown: all.slice(0, most), more };
}

/** The columns are a list of names and values, so a screen reader gets every figure as text. */
function Columns({ counts, most }: { counts: Count[]; most: number }) {
  return (
    <dl className={most > WIDEST_COUNT ? 'column-chart upright' : 'column-chart'}>
      {counts.map(([name, count]) => (
        <div
          key={name}
          className={count === most ? 'most' : undefined}
          style={variables({ share: count / most })}
        >
          <dt className="hand">{name}</dt>
          <dd className={count === 0 ? 'nought' : undefined}>
            <span>{number(count)}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function LetterChart({ letters }: Pick<TextStatistics, 'letters'>) {
  const [order, setOrder] = useState<keyof typeof words.orders>('alphabet');
  const counts = Object.entries(letters);
  const ranked = counts.toSorted(([, a], [, b]) => b - a);
  const { shown, more } = useShown(order === 'count' ? ranked : counts, 78);
  const all = counts.reduce((sum, [, count]) => sum + count, 0);
  return (
    <section className="sheet chart-sheet stack">
      <div className="row apart">
        <div>
          <h2>{words.letters}</h2>
          {all > 0 && <p className="soft small">{words.lettersHelp(all, ranked[0]?.[0] ?? '')}</p>}
        </div>
        <Choice label={words.order} value={order} options={optionsOf(words.orders)} onChange={setOrder} />
      </div>
      <Columns counts={shown} most={mostOf(counts)} />
      {more}
    </section>
  );
}

export function LengthChart({ counts }: { counts: Count[] }) {
  const lengths = useMemo(() => {
    const totals = Array<number>(LONGEST_CHARTED).fill(0);
    for (const [word, count] of counts) {
      const at = Math.min(lettersIn(word), LONGEST_CHARTED) - 1;
      totals[at] = (totals[at] ?? 0) + count;
    }
    return totals.map(
      (total, at): Count => [at + 1 < LONGEST_CHARTED ? String(at + 1) : words.orMore(at + 1), total],
    );
  }, [counts]);
  return (
    <section className="card stack length-chart">
      <div>
        <h2>{words.lengths}</h2>
        <p className="soft small">{words.lengthsHelp}</p>
      </div>
      <Columns counts={lengths} most={mostOf(lengths)} />
    </section>
  );
}

export function WordChart({ counts }: { counts: Count[] }) {
  const [search, setSearch] = useState('');
  const wanted = useDeferredValue(search.trim().toLowerCase().normalize('NFC'));
  const found = useMemo(() => {
    const matches = counts.filter(([word]) => word.includes(wanted));
    return matches.sort(([a], [b]) => Number(b === wanted) - Number(a === wanted));
  }, [counts, wanted]);
  const { shown, more } = useShown(found, 20);
  const most = mostOf(found);
  return (
    <section className="card stack">
      <h2>{words.words}</h2>
      <TextField type="search" label={words.findWord} value={search} onChange={setSearch} />
      {found.length === 0 && <p role="status">{words.noWord}</p>}
      <dl className="bar-chart">
        {shown.map(([word, count]) => (
          <div key={word} style={variables({ share: count / most })}>
            <dt dir="auto">{word}</dt>
            <dd>{number(count)}</dd>
          </div>
        ))}
      </dl>
      {more}
    </section>
  );
}
