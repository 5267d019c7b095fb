import type { Settings } from '@hangman/engine';
import { clsx } from 'clsx';
import { text } from '../../locales/index.ts';
import { Balloons } from './Balloons.tsx';
import styles from './Figure.module.css';
import { Gallows } from './Gallows.tsx';
import type { Scene } from './pen.tsx';
import { Snowman } from './Snowman.tsx';

const PICTURES = { gallows: Gallows, snowman: Snowman, balloons: Balloons };

/** A square drawing. Every miss changes it, at any limit, and the last miss completes it. `--figure-mask` textures it. */
export function Figure({
  picture,
  misses,
  limit,
  won = false,
  className,
}: { picture: Settings['picture']; className?: string } & Scene) {
  const Picture = PICTURES[picture];
  const label = won ? text.board.saved[picture] : text.board.pictures[picture](misses, limit);
  return (
    <svg
      className={clsx(styles.figure, className)}
      data-figure
      viewBox="0 0 240 240"
      role="img"
      aria-label={label}
    >
      <Picture misses={misses} limit={limit} won={won} />
    </svg>
  );
}
