import { ownPlayer } from '@hangman/client';
import { text } from '../../../locales/index.ts';
import { racing } from '../../../locales/race.ts';
import { useRoom } from '../context.ts';
import { PlayerName } from '../Emblem.tsx';
import styles from './OwnName.module.css';

/** Tells a player who waits for a round what to look for on the projector. */
export function OwnName() {
  const player = ownPlayer(useRoom().view);
  if (!player?.place) return null;
  return (
    <p className={styles.own}>
      {text.joining.playingAs}{' '}
      <b className="hand">
        <PlayerName {...player} />
      </b>{' '}
      {player.team && racing.teams.own(player.team)}
    </p>
  );
}
