import type { PlayerView } from '@hangman/engine';
import { clsx } from 'clsx';
import { variables } from '../../../lib/variables.ts';
import { PlayerName } from '../Emblem.tsx';
import { widthOf } from '../name-width.ts';
import styles from './Names.module.css';

/** The line that a name takes with its emblem and its margins, in ems. */
const lineOf = ({ name }: PlayerView) => widthOf(name) * 0.55 + 2.6;

/** Roughly the paper that a name takes with its emblem and its margins, in square ems. */
const areaOf = ({ name }: PlayerView) => (name.length * 0.55 + 3) * 1.85;

/**
 * Every one of these names, as large as they all fit. `--names-side` is the side of a square as large as the
 * room that they have, `--names-width` is its width if that is narrow, and `--names-max` caps their size.
 */
export function Names({ players, label }: { players: PlayerView[]; label?: string }) {
  const side = Math.sqrt(players.reduce((sum, player) => sum + areaOf(player), 1));
  const longest = Math.max(1, ...players.map(lineOf));
  return (
    <ul className={clsx('bare-list', styles.names)} aria-label={label} style={variables({ side, longest })}>
      {players.map(({ id, name }) => (
        <li key={id}>
          <PlayerName id={id} name={name} />
        </li>
      ))}
    </ul>
  );
}
