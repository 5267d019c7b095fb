import { useEffect, useEffectEvent, useState } from 'react';
import { useInvitation, useTask } from '../../lib/requests.ts';
import { friends } from '../../locales/friends.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Loading, Notice, Refused } from '../../ui/Notice.tsx';
import { Qr } from '../../ui/Qr.tsx';
import { ShareLink } from '../../ui/Share.tsx';
import { gamesSecret } from './carry.ts';
import styles from './MoveDialog.module.css';

const words = friends.moving;

interface Props {
  title?: string;
  help?: string;
  onClose(): void;
}

/** The private link that brings this device's games and record to another. */
export default function MoveDialog({ title = words.open, help = words.help, onClose }: Props) {
  const [secret, setSecret] = useState<string>();
  const url = useInvitation(`games#${secret}`);
  const task = useTask();
  const open = useEffectEvent(() => task.run(() => gamesSecret().then(setSecret)));
  useEffect(() => void open(), []);
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{help}</p>
      <Refused problem={task.problem} />
      {!secret && !task.problem && <Loading />}
      {secret && (
        <>
          <Qr url={url} label={words.qr} className={styles.qr} />
          <ShareLink label={words.label} url={url} />
          <Notice icon="lock">{words.warning}</Notice>
        </>
      )}
    </Dialog>
  );
}
