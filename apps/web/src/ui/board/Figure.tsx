import type { Settings } from '@hangman/engine';
import { clsx } from 'clsx';
import { text } from '../../locales/first.ts';
import { Balloons } from './Balloons.tsx';
import styles from './Figure.module.css';
import { Gallows } from './Gallows.tsx';
import type { Scene } from './pen.tsx';
import { Snowman } from './Snowman.tsx';

const PICTURES = { gallows: Gallows, snowman: Snowman, balloons: Balloons };

interface FigureProps extends Scene {
  picture: Settings['picture'];
  /** Changes at once, for a screen full of them. */
  still?: boolean;
  className?: string;
}

/** A square drawing. Every miss changes it, at any limit, and the last miss completes it. `--figure-mask` textures it. */
export function Figure({ picture, misses, limit, won = false, still, className }: FigureProps) {
  const Picture = PICTURES[picture];
  const label = won ? text.board.saved[picture] : text.board.pictures[picture](misses, limit);
  return (
    <svg
      className={clsx(styles.figure, still && styles.still, className)}
      data-figure
      viewBox="0 0 240 240"
      role="img"
      aria-label={label}
    >
      <Picture misses={misses} limit={limit} won={won} />
    </svg>
  );
}
