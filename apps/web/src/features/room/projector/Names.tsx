import type { PlayerView } from '@hangman/engine';
import { clsx } from 'clsx';
import { variables } from '../../../lib/variables.ts';
import { PlayerName } from '../Emblem.tsx';
import styles from './Names.module.css';

/** Roughly the paper that a name takes with its emblem and its margins, in square ems. */
const areaOf = ({ name }: PlayerView) => (name.length * 0.55 + 3) * 1.85;

/**
 * Every one of these names, as large as they all fit. `--names-side` is the side of a square as large as the
 * room that they have, and `--names-max` caps their size.
 */
export function Names({ players, label }: { players: PlayerView[]; label?: string }) {
  const side = Math.sqrt(players.reduce((sum, player) => sum + areaOf(player), 1));
  return (
    <ul className={clsx('bare-list', styles.names)} aria-label={label} style={variables({ side })}>
      {players.map(({ id, name }) => (
        <li key={id}>
          <PlayerName id={id} name={name} />
        </li>
      ))}
    </ul>
  );
}
