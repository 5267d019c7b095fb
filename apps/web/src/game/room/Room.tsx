import { clsx } from 'clsx';
import { useState } from 'react';
import { lazily } from '../../lib/lazily.tsx';
import { useMedia } from '../../lib/media.ts';
import { isOnDevice } from '../../lib/seats.ts';
import { text } from '../../locales/index.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { News } from '../../ui/News.tsx';
import { OfflineButton } from '../offline/OfflineButton.tsx';
import { useRoom } from './context.ts';
import { Chat, ChatButton } from './panel/Chat.tsx';
import { InviteButton } from './panel/Invite.tsx';
import { RoomPanel } from './panel/RoomPanel.tsx';
import { LastResultButton } from './play/LastResult.tsx';
import { Offline } from './play/Offline.tsx';
import type { ResultSlots } from './play/Result.tsx';
import { endsInScoreboard } from './play/Scoreboard.tsx';
import { Table } from './play/Table.tsx';
import styles from './Room.module.css';
import { RoomShell, SidePanel } from './RoomShell.tsx';
import { isAwaited, isPrivate } from './reading.ts';
import { SeatRequests } from './SeatRequests.tsx';
import { roundName } from './wording.ts';

const PairedRoom = lazily(() => import('./paired/PairedRoom.tsx'));

function PanelButton() {
  const { live } = useRoom();
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton
        icon={isPrivate(live) ? 'sliders' : 'people'}
        label={text.room.menu}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={text.room.title(live.code)} onClose={() => setOpen(false)}>
          <RoomPanel onAct={() => setOpen(false)} />
          <Offline />
        </Dialog>
      )}
    </>
  );
}

/** A room, for a player or a spectator: the table, and the people beside it or behind a button. */
export function Room(slots: ResultSlots) {
  const { view, live, audience } = useRoom();
  const alone = isPrivate(live);
  const beside = useMedia('(min-width: 62rem)') && !alone;
  if (live.traits.paired) return <PairedRoom />;
  const chat = live.settings.chat && (!alone || audience > 0);
  const title = isAwaited(live) ? text.game.yourMove : roundName(view);
  const tools = (
    <>
      {isOnDevice(live.code) && <OfflineButton />}
      <News />
      <LastResultButton short={!beside} />
      {!alone && <InviteButton />}
      {chat && !beside && <ChatButton />}
      {!beside && <PanelButton />}
    </>
  );
  return (
    <RoomShell
      title={title}
      wideTools={!alone}
      className={clsx(endsInScoreboard(view) && styles.closing)}
      mainClassName={styles.main}
      tools={tools}
    >
      <SeatRequests />
      <Table tall={beside} {...slots} />
      {beside && (
        <SidePanel>
          <section className="card stack">
            <h2>{text.room.players}</h2>
            <RoomPanel />
          </section>
          {chat && (
            <section className={clsx('card stack tight', styles.chat)}>
              <h2>{text.chat.title}</h2>
              <Chat fills />
            </section>
          )}
        </SidePanel>
      )}
    </RoomShell>
  );
}
