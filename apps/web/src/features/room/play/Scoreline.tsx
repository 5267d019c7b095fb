import { clsx } from 'clsx';
import { text } from '../../../locales/index.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { useRoom } from '../context.ts';
import { isPrivate, ownPlayer, ranked } from '../reading.ts';
import { roundName } from '../wording.ts';
import styles from './Scoreline.module.css';

const words = text.game;

function Score() {
  const { live } = useRoom();
  const player = ownPlayer(live);
  if (live.puzzle) return null;
  if (player && isPrivate(live)) return player.wins + player.losses > 0 && <p>{words.score(player)}</p>;
  if (live.settings.suspects > 1) {
    const contestants = ranked(live);
    const own = contestants.find(({ id }) => id === player?.id);
    return <p>{words.standing(contestants.length, own?.points)}</p>;
  }
  return (
    <p className={styles.duel}>
      {live.players.map(({ id, name, wins }) => (
        <span key={id}>
          <bdi>{name}</bdi>{' '}
          <b role="img" aria-label={words.wins(wins)}>
            {wins}
          </b>
        </span>
      ))}
    </p>
  );
}

/** The line above the sheet: the round, the score and the number watching. */
export function Scoreline({ className }: { className?: string }) {
  const { view, audience } = useRoom();
  return (
    <div className={clsx(styles.scoreline, className)}>
      <h1>{roundName(view)}</h1>
      <Score />
      {audience > 0 && (
        <p className={styles.audience}>
          <Icon name="eye" className={styles.icon} />
          <span className={styles.inWords}>{words.watching(audience)}</span>
          <span className={styles.inShort} aria-hidden="true">
            {audience}
          </span>
        </p>
      )}
    </div>
  );
}
