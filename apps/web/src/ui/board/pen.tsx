import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { variables } from '../../lib/variables.ts';
import styles from './pen.module.css';

export interface Scene {
  misses: number;
  limit: number;
  won?: boolean;
}

const LOOKS = {
  fine: styles.fine,
  paper: styles.paper,
  wood: styles.wood,
  red: styles.red,
  orange: styles.orange,
  yellow: styles.yellow,
  green: styles.green,
  blue: styles.blue,
  puddle: styles.puddle,
  water: styles.water,
  grass: styles.grass,
  ray: styles.ray,
  burst: styles.burst,
  faint: styles.faint,
  string: styles.string,
  coal: styles.coal,
  cheek: styles.cheek,
  hidden: styles.hidden,
};

export type Look = keyof typeof LOOKS;

/** A line that draws itself when it appears. `wait` is how many strokes come before it. */
export function Stroke({ d, look = [], wait = 0 }: { d: string; look?: Look[]; wait?: number }) {
  return (
    <path
      className={clsx(
        styles.stroke,
        look.map((each) => LOOKS[each]),
      )}
      d={d}
      pathLength={1}
      style={variables({ wait })}
    />
  );
}

/** A part that glides to each new place that its `style` gives it. */
export function Moving({ style, children }: { style: CSSProperties; children: ReactNode }) {
  return (
    <g className={styles.moving} style={style}>
      {children}
    </g>
  );
}

/** Faces are drawn around the origin, for a head of radius 23. */
export const FACES = {
  calm: { eye: 'v2.5', brows: 'M-12-11q3-2 6-1M6-12q3-1 6 1', mouth: 'M-7 9q7 6 14 0' },
  uneasy: { eye: 'v2.5', brows: 'M-12-10l6-2M6-12l6 2', mouth: 'M-6 11.5q6-1.5 12 0' },
  worried: { eye: 'v3.5', brows: 'M-13-9q5-1 7-5M6-14q2 4 7 5', mouth: 'M-8 12q2.7-4 5.3-1t5.4 0 5.3 1' },
  lost: { eye: 'm-3-1.5 6 6m0-6-6 6', brows: 'M-13-10l6-2M7-12l6 2', mouth: 'M-7 14q7-7 14 0' },
  glum: { eye: 'm-3.5 1q3.5 4 7 0', brows: 'M-13-9l6-3M7-12l6 3', mouth: 'M-7 14q7-7 14 0' },
  joyful: {
    eye: 'm-3.5 2q3.5-6 7 0',
    brows: 'M-12-12q3-3 6-2M6-14q3-1 6 2',
    mouth: 'M-9 6q9 2 18 0c-2 13-16 13-18 0z',
  },
};

export type Mood = keyof typeof FACES;

export function moodOf({ misses, limit, won }: Scene, atEnd: Mood): Mood {
  if (won) return 'joyful';
  if (misses >= limit) return atEnd;
  if (misses > 0 && (limit - misses === 1 || misses / limit > 0.65)) return 'worried';
  return misses / limit > 0.33 ? 'uneasy' : 'calm';
}

export function Face({ mood }: { mood: Mood }) {
  const { eye, brows, mouth } = FACES[mood];
  return (
    <>
      <path className={styles.cheek} d="M-14.5 6h.1M14.5 6h.1" />
      <path d={`M-8-4${eye}M8-4${eye}`} />
      <path className={styles.fine} d={brows + mouth} />
    </>
  );
}

export const HEAD = 'M2-23c-15-1-25 10-25 23s10 23 23 23S23 13 23 0 12-24-4-22';
export const HAIR = 'M-3-23q-4-6-9-7M1-23q0-7-3-10M4-23q3-5 8-6';
export const BOW = 'M0 30l-10-5v11l20-11v11z';

const LIMBS = {
  cheering: 'M0 23v47M0 37q-20-2-33-24M0 37q20-2 33-24M0 70q-14 8-17 28l-8 2M0 70q14 8 17 28l8 2',
  holding: 'M0 23v47M0 37q-18 4-29 19M0 37C24 36 36 10 35-22M0 70q-10 12-11 29l-8 2M0 70q12 10 14 27l8 2',
  soaked: 'M0 23v28M0 37q-18 0-29 12M0 37q18 0 29 12',
};

/** The whole figure, with the middle of its head at the origin. */
export function Person({ mood, pose }: { mood: Mood; pose: keyof typeof LIMBS }) {
  return (
    <>
      <Stroke d={LIMBS[pose]} wait={1} />
      <Stroke d={HEAD} look={['paper']} />
      <Stroke d={HAIR} look={['fine']} wait={1} />
      <Stroke d={BOW} look={['fine', 'red']} wait={2} />
      <Face mood={mood} />
    </>
  );
}
