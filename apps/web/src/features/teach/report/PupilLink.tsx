import { clsx } from 'clsx';
import { useState } from 'react';
import { useInvitation } from '../../../lib/requests.ts';
import { classes } from '../../../locales/classes.ts';
import { teaching } from '../../../locales/teach.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Qr } from '../../../ui/Qr.tsx';
import { ShareLink } from '../../../ui/Share.tsx';
import { inFours } from '../in-fours.ts';
import styles from './PupilLink.module.css';

const words = teaching.setting;

/** Homework from before it had a code has a longer id. */
const CODE_LENGTH = 12;

interface PupilLinkProps {
  id: string;
  name: string;
  forClass: boolean;
  started: boolean;
}

/** The way in to a piece of homework. Once it has been `started`, it leaves the screen to the report. */
export function PupilLink({ id, name, forClass, started }: PupilLinkProps) {
  // The code must not shrink while a class is scanning it.
  const [compact] = useState(started || forClass);
  const url = useInvitation(`h/${id}`);
  const [large, setLarge] = useState(false);
  const code = !forClass && id.length === CODE_LENGTH && (
    <p>
      <span className="soft small">{classes.homework.codeHelp}</span>{' '}
      <b className={styles.typed} dir="ltr" translate="no">
        {inFours(id)}
      </b>
    </p>
  );
  return (
    <div className={clsx('card', styles.card, compact && styles.compact)}>
      <div className={clsx('stack tight', styles.link)}>
        <ShareLink label={words.link} url={url} compact={compact} action={compact ? words.copy : undefined} />
        {!compact && <p className="soft small">{words.linkHelp}</p>}
        {forClass && <p className="soft small">{classes.homework.classHelp}</p>}
        {code}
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
          <div className={styles.address}>
            <p>{url}</p>
            {code}
          </div>
        </Dialog>
      )}
    </div>
  );
}
