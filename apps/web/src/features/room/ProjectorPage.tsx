import { codeIn } from '../../lib/code.ts';
import { useInvitation } from '../../lib/requests.ts';
import { navigate, type Params } from '../../lib/router.ts';
import { stored } from '../../lib/storage.ts';
import { text } from '../../locales/index.ts';
import { Switch } from '../../ui/fields.tsx';
import { DeadEnd, Shell } from '../../ui/Page.tsx';
import { Qr } from '../../ui/Qr.tsx';
import { Connected } from './Connected.tsx';
import { useRoom } from './context.ts';
import { Reactions } from './panel/Chat.tsx';
import { Scores } from './panel/Scores.tsx';
import { useFollowing } from './play/follow.ts';
import { Keyboard } from './play/Keyboard.tsx';
import { Offline } from './play/Offline.tsx';
import { Outcome } from './play/Outcome.tsx';
import { Prompt } from './play/Prompt.tsx';
import { RoundDisplay } from './play/RoundDisplay.tsx';
import { Scoreline } from './play/Scoreline.tsx';
import { OtherVotes } from './play/Votes.tsx';
import { hasEnded } from './reading.ts';
import './room.css';
import './projector.css';

const words = text.projector;

/** Where the code is kept while the address does not hold it. */
const hiddenCode = stored('projector', '', 'sessionStorage');

function HowToJoin({ code }: { code: string }) {
  const home = useInvitation('');
  return (
    <div className="how-to-join">
      <Qr url={`${home}r/${code}`} />
      <p>
        {words.joinAt} <b>{home.replace(/^http:\/\/|\/$/g, '')}</b> {words.withCode}
      </p>
      <p className="room-code">{code}</p>
    </div>
  );
}

/** Before the first phrase there is no board to show: the wall says how to join, and who has. */
function Gathering() {
  const { code, players } = useRoom().live;
  return (
    <div className="table gathering">
      <Scoreline />
      <div className="sheet">
        <HowToJoin code={code} />
        <ul className="bare-list arrivals hand" aria-label={text.room.players}>
          {players.map(({ id, name }) => (
            <li key={id} dir="auto">
              {name}
            </li>
          ))}
        </ul>
      </div>
      <Prompt />
    </div>
  );
}

function Game({ hidden }: { hidden: boolean }) {
  const { view, live } = useRoom();
  return (
    <>
      <div className="table">
        <Scoreline />
        <RoundDisplay />
        <div className="controls">
          {hasEnded(view) ? (
            <Outcome />
          ) : (
            <>
              <Prompt />
              <OtherVotes />
              <Keyboard />
            </>
          )}
        </div>
      </div>
      <div className="panel">
        {!hidden && (
          <section className="card">
            <HowToJoin code={live.code} />
          </section>
        )}
        <section className="card stack tight">
          <h2 className="visually-hidden">{text.room.players}</h2>
          <Scores view={view.match?.over ? view : live} most={hidden ? 12 : 5} />
        </section>
      </div>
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
    <Shell
      title={words.title}
      className="room projector"
      tools={<Switch label={words.hide} value={hidden} onChange={hide} />}
    >
      {gathering ? <Gathering /> : <Game hidden={hidden} />}
      <Reactions />
      <Offline />
    </Shell>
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
