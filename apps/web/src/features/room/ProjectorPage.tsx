import { hasEnded } from '@hangman/client';
import { clsx } from 'clsx';
import { codeIn } from '../../lib/code.ts';
import { useInvitation } from '../../lib/requests.ts';
import { navigate, type Params } from '../../lib/router.ts';
import { stored } from '../../lib/storage.ts';
import { text } from '../../locales/index.ts';
import { Paper } from '../../ui/board/Paper.tsx';
import { Switch } from '../../ui/fields.tsx';
import { DeadEnd } from '../../ui/Page.tsx';
import { Qr } from '../../ui/Qr.tsx';
import { Connected } from './Connected.tsx';
import { useRoom } from './context.ts';
import styles from './ProjectorPage.module.css';
import { Scores } from './panel/Scores.tsx';
import { DealCountdown } from './play/DealCountdown.tsx';
import { useFollowing } from './play/follow.ts';
import { Keyboard } from './play/Keyboard.tsx';
import { Outcome } from './play/Outcome.tsx';
import { Prompt } from './play/Prompt.tsx';
import { RoundDisplay } from './play/RoundDisplay.tsx';
import { Scoreline } from './play/Scoreline.tsx';
import { Controls, TableLayout } from './play/TableLayout.tsx';
import { RoomCode } from './RoomCode.tsx';
import { RoomShell, SidePanel } from './RoomShell.tsx';
import { panelOf } from './ways/ways.ts';

const words = text.projector;

/** Where the code is kept while the address does not hold it. */
const hiddenCode = stored('projector', '', 'sessionStorage');

function HowToJoin({ code }: { code: string }) {
  const home = useInvitation('');
  return (
    <div className={styles.howToJoin}>
      <Qr className={styles.qr} url={`${home}r/${code}`} />
      <p>
        {words.joinAt} <b>{home.replace(/^http:\/\/|\/$/g, '')}</b> {words.withCode}
      </p>
      <RoomCode code={code} />
    </div>
  );
}

/** Before the first phrase there is no board to show: the wall says how to join, and who has. */
function Gathering() {
  const { code, players } = useRoom().live;
  return (
    <TableLayout className={styles.table}>
      <Scoreline className={styles.large} />
      <Paper className={styles.gathering}>
        <HowToJoin code={code} />
        <ul className={clsx('bare-list hand', styles.arrivals)} aria-label={text.room.players}>
          {players.map(({ id, name }) => (
            <li key={id} dir="auto">
              {name}
            </li>
          ))}
        </ul>
      </Paper>
      <Prompt className={styles.large} />
      <DealCountdown />
    </TableLayout>
  );
}

function Game({ hidden }: { hidden: boolean }) {
  const { view, live } = useRoom();
  const Panel = panelOf(view);
  return (
    <>
      <TableLayout className={styles.table}>
        <Scoreline className={styles.large} />
        <RoundDisplay projected above={{ panel: Panel !== undefined }} />
        <Controls>
          {hasEnded(view) ? (
            <Outcome className={styles.large} />
          ) : (
            <>
              <Prompt className={styles.large} />
              <DealCountdown />
              {Panel && <Panel />}
              <Keyboard />
            </>
          )}
        </Controls>
      </TableLayout>
      <SidePanel className={styles.panel}>
        {!hidden && (
          <section className="card">
            <HowToJoin code={live.code} />
          </section>
        )}
        <section className="card stack tight">
          <h2 className="visually-hidden">{text.room.players}</h2>
          <Scores view={view.match?.over ? view : live} most={hidden ? 12 : 5} />
        </section>
      </SidePanel>
    </>
  );
}

function Projector({ hidden }: { hidden: boolean }) {
  const { view, live } = useRoom();
  const gathering = !hidden && view.round.number === 1 && view.round.status === 'choosing';
  useFollowing();
  function hide(on: boolean) {
    hiddenCode.set(on ? live.code : '');
    navigate(on ? 'projector' : `r/${live.code}/projector`, { replace: true });
  }
  return (
    <RoomShell
      wideTools
      title={words.title}
      className={styles.projector}
      mainClassName={styles.main}
      tools={<Switch className={styles.hide} label={words.hide} value={hidden} onChange={hide} />}
    >
      {gathering ? <Gathering /> : <Game hidden={hidden} />}
    </RoomShell>
  );
}

/** A spectator, even in a browser that has a seat, so it is never sent the phrase. */
export default function ProjectorPage(params: Params) {
  const code = codeIn(params.code ?? hiddenCode.get());
  if (!code) return <DeadEnd title={words.lost} lead={words.lostHelp} />;
  return (
    <Connected code={code}>
      <Projector hidden={params.code === undefined} />
    </Connected>
  );
}
