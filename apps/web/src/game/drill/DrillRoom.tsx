import type { Seating } from '@hangman/protocol';
import { createContext, use } from 'react';
import { drill as words } from '../../locales/drill.ts';
import { Button } from '../../ui/Button.tsx';
import { Connected } from '../room/Connected.tsx';
import { useRoom } from '../room/context.ts';
import { Actions } from '../room/play/Actions.tsx';
import { useFocusOnArrival } from '../room/play/focus.ts';
import { Table } from '../room/play/Table.tsx';
import { RoomShell } from '../room/RoomShell.tsx';
import { Spelling } from './Spelling.tsx';
import { useVoice } from './voice.ts';
import { drillTitle } from './wording.ts';

const Finishing = createContext(() => {});

function NextWord() {
  const { view, session, sending } = useRoom();
  const finish = use(Finishing);
  const last = view.match?.over;
  const onward = view.round.number === view.drill?.boards ? words.toSpelling : words.next;
  return (
    <Actions>
      <Button
        ref={useFocusOnArrival<HTMLButtonElement>()}
        kind="primary"
        icon={last ? 'check' : 'arrow'}
        busy={sending('next')}
        onClick={last ? finish : session.moveOn}
      >
        {last ? words.finish : onward}
      </Button>
    </Actions>
  );
}

function Hear({ word, language }: { word: string; language: string }) {
  const { silent, say } = useVoice(word, language);
  return (
    !silent && (
      <Button size="small" icon="speak" onClick={say}>
        {words.hear}
      </Button>
    )
  );
}

function Word({ onStop }: { onStop(): void }) {
  const { view } = useRoom();
  const { spelling, spoken, language, status } = view.round;
  const stop = !view.match?.over && (
    <Button kind="quiet" size="small" icon="leave" onClick={onStop}>
      {words.stop}
    </Button>
  );
  const hear = spoken && status === 'guessing' && <Hear word={spoken} language={language} />;
  return (
    <RoomShell title={drillTitle(view)} wideTools tools={stop}>
      {spelling ? <Spelling WayOn={NextWord} /> : <Table tall={false} WayOn={NextWord} extra={hear} />}
    </RoomShell>
  );
}

interface DrillRoomProps {
  seat: Seating;
  onStop(): void;
  /** Also called if the room has gone, as it does some time after its last word. */
  onFinish(): void;
}

/** Set words for one player, who has nobody to invite and nothing to set. Its page needs the `desk` messages. */
export function DrillRoom({ seat, onStop, onFinish }: DrillRoomProps) {
  return (
    <Finishing value={onFinish}>
      <Connected code={seat.code} token={seat.token} onClosed={onFinish}>
        <Word onStop={onStop} />
      </Connected>
    </Finishing>
  );
}
