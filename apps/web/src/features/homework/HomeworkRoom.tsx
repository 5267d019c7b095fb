import type { Seating } from '@hangman/protocol';
import { createContext, use } from 'react';
import { Connected } from '../../game/room/Connected.tsx';
import { useRoom } from '../../game/room/context.ts';
import { Actions } from '../../game/room/play/Actions.tsx';
import { useFocusOnArrival } from '../../game/room/play/focus.ts';
import { Table } from '../../game/room/play/Table.tsx';
import { RoomShell } from '../../game/room/RoomShell.tsx';
import { roundName } from '../../game/room/wording.ts';
import { teaching } from '../../locales/teach.ts';
import { Button } from '../../ui/Button.tsx';

const words = teaching.pupil;

const Finishing = createContext(() => {});

function NextWord() {
  const { view, session, sending } = useRoom();
  const finish = use(Finishing);
  const last = view.match?.over;
  return (
    <Actions>
      <Button
        ref={useFocusOnArrival<HTMLButtonElement>()}
        kind="primary"
        icon={last ? 'check' : 'arrow'}
        busy={sending('next')}
        onClick={last ? finish : session.moveOn}
      >
        {last ? words.finish : words.next}
      </Button>
    </Actions>
  );
}

function Word({ onStop }: { onStop(): void }) {
  const { view } = useRoom();
  const stop = !view.match?.over && (
    <Button kind="quiet" size="small" icon="leave" onClick={onStop}>
      {words.stop}
    </Button>
  );
  return (
    <RoomShell title={roundName(view)} wideTools tools={stop}>
      <Table tall={false} WayOn={NextWord} />
    </RoomShell>
  );
}

interface HomeworkRoomProps {
  seat: Seating;
  onStop(): void;
  /** Also called if the room has gone, as it does some time after its last word. */
  onFinish(): void;
}

/** The table alone: a pupil has nobody to invite, and nothing to set. */
export function HomeworkRoom({ seat, onStop, onFinish }: HomeworkRoomProps) {
  return (
    <Finishing value={onFinish}>
      <Connected code={seat.code} token={seat.token} onClosed={onFinish}>
        <Word onStop={onStop} />
      </Connected>
    </Finishing>
  );
}
