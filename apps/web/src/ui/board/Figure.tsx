import type { Settings } from '@hangman/engine';
import { text } from '../../locales/index.ts';
import { Balloons } from './Balloons.tsx';
import { Gallows } from './Gallows.tsx';
import type { Scene } from './pen.tsx';
import { Snowman } from './Snowman.tsx';
import './figure.css';

const PICTURES = { gallows: Gallows, snowman: Snowman, balloons: Balloons };

/** A square drawing. Every miss changes it, at any limit, and the last miss completes it. */
export function Figure({ picture, misses, limit, won = false }: { picture: Settings['picture'] } & Scene) {
  const Picture = PICTURES[picture];
  const label = won ? text.board.saved[picture] : text.board.pictures[picture](misses, limit);
  return (
    <svg className="figure" viewBox="0 0 240 240" role="img" aria-label={label}>
      <Picture misses={misses} limit={limit} won={won} />
    </svg>
  );
}
