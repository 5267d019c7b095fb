import type { View } from '@hangman/engine';
import { useEffect, useState } from 'react';
import { announce } from '../../../lib/announce.ts';
import { useTask } from '../../../lib/requests.ts';
import { text } from '../../../locales/index.ts';
import { pairing } from '../../../locales/pairing.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Refused } from '../../../ui/Notice.tsx';
import { DeadEnd } from '../../../ui/Page.tsx';
import { Connecting } from '../Connected.tsx';
import { isBehind, useRoom } from '../context.ts';
import { ReactionButtons } from '../panel/Chat.tsx';
import { useSecondsUntil } from '../play/countdown.ts';
import { useFocusOnArrival } from '../play/focus.ts';
import { Table } from '../play/Table.tsx';
import { RoomShell } from '../RoomShell.tsx';
import { isAwaited } from '../reading.ts';
import { roundName, sentences } from '../wording.ts';
import { NewPartner } from './NewPartner.tsx';
import { Waiting } from './Waiting.tsx';

const words = pairing.match;

function ReactButton() {
  const { session } = useRoom();
  const [open, setOpen] = useState(false);
  const task = useTask();
  const close = () => setOpen(false);
  return (
    <>
      <IconButton icon="chat" label={text.chat.reactions} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={text.chat.reactions} onClose={close}>
          <ReactionButtons onPress={(emoji) => task.run(() => session.react(emoji).then(close))} />
          <Refused problem={task.problem} />
        </Dialog>
      )}
    </>
  );
}

const NextIn = ({ deadline }: { deadline: number }) => words.nextIn(useSecondsUntil(deadline));

function NextRound() {
  const room = useRoom();
  const { live, receivedAt, session, sending } = room;
  const { timeLeft } = live.round;
  const button = useFocusOnArrival<HTMLButtonElement>();
  return (
    <>
      <div className="row centred">
        <Button ref={button} kind="primary" icon="arrow" busy={sending('next')} onClick={session.moveOn}>
          {text.result.nextRound}
        </Button>
      </div>
      <p className="soft small" role="timer">
        {!isBehind(room) && timeLeft !== undefined && <NextIn deadline={receivedAt + timeLeft} />}
      </p>
    </>
  );
}

function Rematch() {
  const { live, session, sending } = useRoom();
  const { starters = [] } = live.round;
  const partner = live.players.find(({ id }) => id !== live.you.id);
  const alone = !partner || starters.length === 0;
  const asked = !alone && starters.every((id) => id === partner.id);
  const wanted = !alone && !starters.includes(partner.id);
  return (
    <>
      <div className="row centred">
        {!alone && (
          <Button kind="primary" busy={asked || sending('next')} onClick={session.moveOn}>
            {text.result.rematch}
          </Button>
        )}
        <NewPartner view={live} kind={alone ? 'primary' : 'plain'} />
      </div>
      <p className="soft small" role="status">
        {alone && words.left}
        {asked && text.result.waitingForRematch([partner.name])}
        {wanted && words.wantsRematch(partner.name)}
      </p>
    </>
  );
}

function Onward() {
  const room = useRoom();
  return room.view.match?.over && !isBehind(room) ? <Rematch /> : <NextRound />;
}

function Forfeited({ player, reason }: NonNullable<NonNullable<View['pairing']>['forfeit']>) {
  const { live } = useRoom();
  const plays = live.you.id !== undefined;
  const whose =
    player === live.you.id
      ? { left: words.youWereAway, time: words.youWereSlow }
      : { left: words.left, time: words.tooSlow };
  const title = plays ? whose[reason] : text.result.matchEnded;
  const outcome = text.result.matchOver(live.match?.winners ?? []);
  const lead = plays && player !== live.you.id ? text.result.youWin : outcome;
  useEffect(() => announce(sentences(title, lead)), [title, lead]);
  return (
    <DeadEnd title={title} lead={lead}>
      {plays && <NewPartner view={live} kind="primary" />}
    </DeadEnd>
  );
}

/** A room of two strangers: the wait, the match, or how it was cut short. It has no panel, as nobody runs it. */
export default function PairedRoom() {
  const { view, live, leaving, session } = useRoom();
  const { waited, movedTo, forfeit } = live.pairing ?? {};
  // A partner's first view is from before they connected.
  if (waited !== undefined && live.you.role === 'judge') return <Connecting />;
  if (waited !== undefined) return <Waiting waited={waited} movedTo={movedTo} />;
  if (forfeit && !leaving) return <Forfeited {...forfeit} />;
  const plays = live.you.id !== undefined;
  const tools = (
    <>
      <ReactButton />
      {plays && !live.match?.over && (
        <ConfirmButton
          kind="quiet"
          round
          icon="leave"
          aria-label={text.room.leave}
          title={text.room.leave}
          ask={text.room.leaveAsk}
          help={words.leaveHelp}
          yes={text.room.leave}
          onConfirm={session.leave}
        />
      )}
    </>
  );
  return (
    <RoomShell title={isAwaited(live) ? text.game.yourMove : roundName(view)} wideTools tools={tools}>
      <Table tall={false} WayOn={plays ? Onward : undefined} />
    </RoomShell>
  );
}
