import { clsx } from 'clsx';
import { useInvitation } from '../../../lib/requests.ts';
import { text } from '../../../locales/index.ts';
import { Qr } from '../../../ui/Qr.tsx';
import { ShareLink } from '../../../ui/Share.tsx';
import { useRoom } from '../context.ts';
import { RoomCode } from '../RoomCode.tsx';
import { ComputerOffer } from '../Seating.tsx';
import styles from './Lobby.module.css';

/** For whoever is in a room that cannot go on until someone joins. */
export function Lobby() {
  const { code, traits } = useRoom().live;
  const url = useInvitation(`r/${code}`);
  return (
    <section className={clsx('card', styles.lobby)}>
      <h2>{text.room.inviteTitle}</h2>
      <p className={styles.code}>
        <RoomCode code={code} />
      </p>
      <Qr url={url} className={styles.qr} />
      <ShareLink label={text.room.inviteLink} url={url} compact className={styles.link} />
      {!traits.taught && <ComputerOffer compact className={styles.computer} />}
    </section>
  );
}
