import { lazy, Suspense } from 'react';
import { soloRecord } from '../../lib/record.ts';
import { stored } from '../../lib/storage.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/first.ts';
import { later } from '../../locales/loading.ts';
import styles from './SoloRecord.module.css';

const BestRuns = lazy(() => later(() => import('./BestRuns.tsx')));
const bestRuns = stored('best-runs');
const words = text.home;

export function SoloRecord() {
  const record = useStore(soloRecord);
  const hasBest = useStore(bestRuns).length > 0;
  if (record.wins + record.losses === 0) return null;
  return (
    <section className="card stack tight">
      <h2>{words.record}</h2>
      <Suspense>{hasBest && <BestRuns />}</Suspense>
      <dl className={styles.record}>
        {(['wins', 'losses', 'streak', 'best'] as const).map((count) => (
          <div key={count}>
            <dt className="soft small">{words[count]}</dt>
            <dd className="hand">{record[count]}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
