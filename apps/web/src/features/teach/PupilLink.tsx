import { clsx } from 'clsx';
import { useState } from 'react';
import { useInvitation } from '../../lib/requests.ts';
import { teaching } from '../../locales/teach.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Qr } from '../../ui/Qr.tsx';
import { ShareLink } from '../../ui/Share.tsx';
import styles from './PupilLink.module.css';

const words = teaching.setting;

/** The way in to a piece of homework. Once it has been `started`, it leaves the screen to the report. */
export function PupilLink({ id, name, started }: { id: string; name: string; started: boolean }) {
  // The code must not shrink while a class is scanning it.
  const [compact] = useState(started);
  const url = useInvitation(`h/${id}`);
  const [large, setLarge] = useState(false);
  return (
    <div className={clsx('card', styles.card, compact && styles.compact)}>
      <div className={clsx('stack tight', styles.link)}>
        <ShareLink label={words.link} url={url} compact={compact} action={compact ? words.copy : undefined} />
        {!compact && <p className="soft small">{words.linkHelp}</p>}
      </div>
      <button
        type="button"
        className={styles.code}
        aria-label={words.enlarge}
        title={words.enlarge}
        onClick={() => setLarge(true)}
      >
        <Qr url={url} label={words.qr} className={styles.qr} />
      </button>
      {large && (
        <Dialog title={name} wide onClose={() => setLarge(false)}>
          <Qr url={url} label={words.qr} className={styles.large} />
          <p className={styles.address}>{url}</p>
        </Dialog>
      )}
    </div>
  );
}
