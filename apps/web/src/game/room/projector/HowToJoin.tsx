import { clsx } from 'clsx';
import { useInvitation } from '../../../lib/requests.ts';
import { text } from '../../../locales/index.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { Qr } from '../../../ui/Qr.tsx';
import { useRoom } from '../context.ts';
import { RoomCode } from '../RoomCode.tsx';
import styles from './HowToJoin.module.css';

const words = text.projector;

/** The way in, or that there is none. `--qr-size` sizes the QR code, and `across` puts it beside the words. */
export function HowToJoin({ across, className }: { across?: boolean; className?: string }) {
  const { code, locked } = useRoom().live;
  const home = useInvitation('');
  const look = clsx(styles.howToJoin, across && styles.across, className);
  if (locked) {
    return (
      <p className={clsx(look, styles.locked)}>
        <Icon name="lock" className={styles.lock} />
        {words.locked}
      </p>
    );
  }
  return (
    <div className={look}>
      <Qr className={styles.qr} url={`${home}r/${code}`} />
      <p>
        {words.joinAt} <b>{home.replace(/^http:\/\/|\/$/g, '')}</b> {words.withCode} <RoomCode code={code} />
      </p>
    </div>
  );
}
