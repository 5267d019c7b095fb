import { soloRecord } from '../../lib/record.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/first.ts';
import styles from './SoloRecord.module.css';

const words = text.home;

export function SoloRecord() {
  const record = useStore(soloRecord);
  if (record.wins + record.losses === 0) return null;
  return (
    <section className="card stack tight">
      <h2>{words.record}</h2>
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
