import { DAILY_LANGUAGES, everydayListOf } from '@hangman/engine';
import { clsx } from 'clsx';
import { useEffect } from 'react';
import { announce } from '../../../lib/announce.ts';
import { api } from '../../../lib/api.ts';
import { BLANK_NAMES } from '../../../lib/blank-names.ts';
import { useTask } from '../../../lib/requests.ts';
import { navigate } from '../../../lib/router.ts';
import { forgetSeat, seatIn } from '../../../lib/seats.ts';
import { stored } from '../../../lib/storage.ts';
import { useStore } from '../../../lib/store.ts';
import { text } from '../../../locales/index.ts';
import { languageName } from '../../../locales/names.ts';
import { pairing } from '../../../locales/pairing.ts';
import { Button } from '../../../ui/Button.tsx';
import { Select } from '../../../ui/fields.tsx';
import { InvitationPage, InvitationPicture } from '../../../ui/InvitationPage.tsx';
import { Refused } from '../../../ui/Notice.tsx';
import { Connected } from '../Connected.tsx';
import { useRoom } from '../context.ts';
import { useSecondsSince } from '../play/countdown.ts';
import { useFocusOnArrival } from '../play/focus.ts';
import { Offline } from '../play/Offline.tsx';
import { Table } from '../play/Table.tsx';
import { RoomShell } from '../RoomShell.tsx';
import { enterPaired, playAnyone } from './ask.ts';
import styles from './Waiting.module.css';

const words = pairing.waiting;
const COMPUTER_AFTER_SECONDS = 15;

const meanwhile = stored('pairing-meanwhile');

const asClock = (seconds: number) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

function AnotherWord() {
  const { session, sending } = useRoom();
  const button = useFocusOnArrival<HTMLButtonElement>();
  return (
    <Button ref={button} kind="primary" icon="arrow" busy={sending('next')} onClick={session.moveOn}>
      {text.result.nextWord}
    </Button>
  );
}

/** A solo room beside the one that waits. It has no saved seat, so it stays off the home page and the record. */
function ComputerOffer() {
  const { code: waitingIn, round } = useRoom().live;
  const task = useTask();
  useEffect(() => announce(words.computer), []);
  async function start() {
    const settings = { judge: 'file', list: everydayListOf(round.language) } as const;
    const seating = await api('POST rooms', {
      body: { name: BLANK_NAMES.player, role: 'suspect', settings },
    });
    meanwhile.set({ ...seating, waitingIn });
  }
  return (
    <div className="stack tight">
      <Button kind="primary" icon="computer" busy={task.busy} onClick={() => task.run(start)}>
        {words.computer}
      </Button>
      <p className="soft small">{words.keepsPlace}</p>
      <Refused problem={task.problem} />
    </div>
  );
}

/** The wait for a stranger. Closing the connection is all that it takes to leave the queue. */
export function Waiting({ waited, movedTo }: { waited: number; movedTo?: string }) {
  const { live, receivedAt } = useRoom();
  const { code } = live;
  const seconds = useSecondsSince(receivedAt - waited);
  const game = useStore(meanwhile);
  const task = useTask();
  const token = live.you.id === undefined ? undefined : seatIn(code)?.token;
  useEffect(() => {
    if (movedTo && token) enterPaired(movedTo, token, code);
  }, [movedTo, token, code]);

  function stop() {
    navigate('', { replace: true });
    forgetSeat(code);
  }
  const timer = <span role="timer">{words.waited(asClock(seconds))}</span>;
  const stopButton = (
    <Button kind="quiet" size="small" onClick={stop}>
      {words.stop}
    </Button>
  );
  if (game.waitingIn === code)
    return (
      <Connected
        code={game.code}
        token={game.token}
        onClosed={() => meanwhile.set({ ...game, waitingIn: '' })}
      >
        <RoomShell title={words.title} wideTools mainClassName={styles.meanwhile} tools={stopButton}>
          <p className={clsx('soft small', styles.banner)}>
            <b>{words.meanwhile}</b> {timer}
          </p>
          <Table tall={false} WayOn={AnotherWord} />
        </RoomShell>
      </Connected>
    );
  return (
    <InvitationPage title={words.title}>
      <InvitationPicture balloons={5} />
      <div className="stack tight">
        <h1 className={styles.title}>{words.title}</h1>
        <p className={styles.timer}>{timer}</p>
        <p className="soft small">{words.rules}</p>
      </div>
      {token && seconds >= COMPUTER_AFTER_SECONDS && <ComputerOffer />}
      {token && (
        <div className={styles.ways}>
          <Select
            label={words.language}
            value={live.round.language}
            options={DAILY_LANGUAGES.map((value) => ({ value, label: languageName(value) }))}
            onChange={(language) => task.run(() => playAnyone(language, code))}
          />
          {stopButton}
        </div>
      )}
      <Refused problem={task.problem} />
      <Offline />
    </InvitationPage>
  );
}
