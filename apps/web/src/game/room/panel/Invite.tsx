import { use, useState } from 'react';
import { useInvitation } from '../../../lib/requests.ts';
import { text } from '../../../locales/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Qr } from '../../../ui/Qr.tsx';
import { ShareLink } from '../../../ui/Share.tsx';
import { useRoom } from '../context.ts';
import { OwnTry } from '../own-try.ts';
import { RoomCode } from '../RoomCode.tsx';
import styles from './Invite.module.css';

const words = text.room;

/** The three ways into a room: its code, its link and its QR code. A puzzle's lead to a try of one's own. */
function Invite() {
  const { code, traits } = useRoom().live;
  const url = useInvitation(use(OwnTry) ?? `r/${code}`);
  return (
    <div className={styles.invite}>
      {traits.setWords ? (
        <p>{text.sharing.ownTry}</p>
      ) : (
        <p>
          <b>{words.code}</b> <RoomCode code={code} />
        </p>
      )}
      <Qr url={url} />
      <ShareLink className={styles.link} label={words.inviteLink} url={url} />
    </div>
  );
}

export function InviteButton({ plain = false }) {
  const { code, locked } = useRoom().live;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        size="small"
        icon={locked ? 'lock' : 'share'}
        className={plain ? undefined : styles.chip}
        aria-label={plain ? undefined : words.inviteTo(code)}
        onClick={() => setOpen(true)}
      >
        {plain ? words.invite : code}
      </Button>
      {open && (
        <Dialog title={words.inviteTitle} onClose={() => setOpen(false)}>
          <Invite />
        </Dialog>
      )}
    </>
  );
}
