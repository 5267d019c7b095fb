import { clsx } from 'clsx';
import { lazy, Suspense, useEffect, useState } from 'react';
import { carryGames } from '../../../game/keys/carry.ts';
import { refreshGames, showBadge } from '../../../lib/games.ts';
import { forgetSeat, movesDue, type SavedSeat, seats } from '../../../lib/seats.ts';
import { useStore } from '../../../lib/store.ts';
import { titleCount } from '../../../lib/title.ts';
import { friends } from '../../../locales/friends.ts';
import { Button, Link } from '../../../ui/Button.tsx';
import { DropButton } from '../../../ui/ConfirmButton.tsx';
import { inOrder, lineOf, needsYou } from './lines.ts';
import styles from './OpenGames.module.css';

const MoveDialog = lazy(() => import('../../../game/keys/MoveDialog.tsx'));

const words = friends.games;
const SHOWN_AT_LEAST = 4;
const ASK_EVERY_MS = 30_000;

/** Asks on arriving and on coming back, and meanwhile too if another person could move. Says if that failed. */
function useNews(): boolean {
  const [stale, setStale] = useState(false);
  useEffect(() => {
    const ask = () =>
      refreshGames().then(
        () => setStale(false),
        () => setStale(true),
      );
    // The keyring's failure is no reason not to ask.
    const arrive = () => void (document.hidden || carryGames().then(ask, ask));
    const isShared = ({ game }: SavedSeat) => game !== null && !game?.solo && !game?.puzzle;
    const timer = setInterval(() => seats.get().some(isShared) && ask(), ASK_EVERY_MS);
    void carryGames().then(ask, ask);
    document.addEventListener('visibilitychange', arrive);
    addEventListener('online', arrive);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', arrive);
      removeEventListener('online', arrive);
    };
  }, []);
  return stale;
}

function Row({ seat }: { seat: SavedSeat }) {
  const { code, game } = seat;
  const notes = [
    game && code,
    game?.finished && words.finished,
    game?.asking && words.asking(game.asking),
    game?.unread && words.unread(game.unread),
  ];
  return (
    <li className={clsx(styles.row, needsYou(seat) && styles.due)}>
      <Link to={`r/${code}`} className={styles.link}>
        <b>{lineOf(seat)}</b> <small className="soft">{notes.filter(Boolean).join(' · ')}</small>
      </Link>
      <DropButton
        label={words.forget(code)}
        ask={words.forgetAsk(code)}
        help={words.forgetHelp}
        yes={words.forgetYes}
        onConfirm={() => forgetSeat(code)}
      />
    </li>
  );
}

/** The games in which this browser has a seat, with those that wait for its move first. */
export default function OpenGames() {
  const games = inOrder(useStore(seats));
  const stale = useNews();
  const [unfolded, setUnfolded] = useState(false);
  const [moving, setMoving] = useState(false);
  const due = movesDue(games);
  useEffect(() => {
    titleCount.set(due);
    showBadge();
    return () => titleCount.set(0);
  }, [due]);
  const shown = unfolded ? games : games.slice(0, Math.max(SHOWN_AT_LEAST, games.filter(needsYou).length));
  return (
    <section className="card stack tight">
      <h2>{words.title}</h2>
      {games.length > 0 && (
        <ul className="bare-list">
          {shown.map((seat) => (
            <Row key={seat.code} seat={seat} />
          ))}
        </ul>
      )}
      {stale && games.some(({ game }) => game?.otherCount) && <p className="soft small">{words.stale}</p>}
      <div className="row">
        {shown.length < games.length && (
          <Button size="small" onClick={() => setUnfolded(true)}>
            {words.more(games.length - shown.length)}
          </Button>
        )}
        <Button kind="quiet" size="small" icon="screen" onClick={() => setMoving(true)}>
          {friends.moving.open}
        </Button>
      </div>
      <Suspense>{moving && <MoveDialog onClose={() => setMoving(false)} />}</Suspense>
    </section>
  );
}
