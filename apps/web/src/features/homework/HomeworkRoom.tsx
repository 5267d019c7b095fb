import type { Seating } from '@hangman/protocol';
import { createContext, use } from 'react';
import { teaching } from '../../locales/teach.ts';
import { Button } from '../../ui/Button.tsx';
import { Connected } from '../room/Connected.tsx';
import { useRoom } from '../room/context.ts';
import { Actions } from '../room/play/Actions.tsx';
import { useFocusOnArrival } from '../room/play/focus.ts';
import { Table } from '../room/play/Table.tsx';
import { RoomShell } from '../room/RoomShell.tsx';
import { roundName } from '../room/wording.ts';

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
  onFinish(): void;
}

/** The table alone: a pupil has nobody to invite, and nothing to set. */
export function HomeworkRoom({ seat, onStop, onFinish }: HomeworkRoomProps) {
  return (
    <Finishing value={onFinish}>
      <Connected code={seat.code} token={seat.token}>
        <Word onStop={onStop} />
      </Connected>
    </Finishing>
  );
}
