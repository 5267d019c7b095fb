import { clsx } from 'clsx';
import styles from './Gallows.module.css';
import { type Part, scheduleFor } from './gallows-parts.ts';
import { BOW, FACES, HAIR, HEAD, type Look, type Mood, moodOf, Person, type Scene, Stroke } from './pen.tsx';

type Drawings = Partial<Record<Part, [d: string, look?: Look[]]>>;

const FRAME: Drawings = {
  base: ['M28 221l3-13q30-2 60 0l3 13', ['wood']],
  post: ['M55 207c2-60-1-120 1-181l11-1c1 60-1 122 1 182', ['wood']],
  beam: ['M42 23c45-2 90 0 136-2l1 11c-46 2-92 0-136 2z', ['wood']],
  brace: ['M67 68l35-35H90L67 56z', ['wood']],
  rope: ['M158 33c2 9-2 17 0 27'],
};

/** Around the middle of the head. */
function bodyOf(mood: Mood): Drawings {
  const { eye, brows, mouth } = FACES[mood];
  return {
    head: [`${HEAD}M0 23v11`, ['paper']],
    leftArm: ['M0 34q-20 4-33 24'],
    rightArm: ['M0 34q20 4 33 24'],
    torso: ['M0 34c2 14-2 28 0 42'],
    leftLeg: ['M0 76q-12 14-16 36'],
    rightLeg: ['M0 76q12 14 16 36'],
    leftShoe: ['M-16 111c-12-4-18 7-10 7h10z', ['fine', 'blue']],
    rightShoe: ['M16 111c12-4 18 7 10 7H16z', ['fine', 'blue']],
    leftHand: ['M-33 58l-8 2M-33 58l-4 8M-33 58l2 7', ['fine']],
    rightHand: ['M33 58l8 2M33 58l4 8M33 58l-2 7', ['fine']],
    bow: [BOW, ['fine', 'red']],
    hair: [HAIR.replace('M1-23q0-7-3-10', 'M-9-21q-5-4-10-3'), ['fine']],
    leftEar: ['M-23-4c-8-3-8 11 0 9', ['fine']],
    rightEar: ['M23-4c8-3 8 11 0 9', ['fine']],
    cheeks: ['M-14.5 6h.1M14.5 6h.1', ['cheek']],
    brows: [brows, ['fine']],
    nose: ['M0 0q4 4-1 5', ['fine']],
    leftEye: [`M-8-4${eye}`],
    rightEye: [`M8-4${eye}`],
    mouth: [mouth, ['fine']],
  };
}

function Bird() {
  return (
    <g>
      <Stroke d="M96 9l7 3c2-10 16-11 17-2 0 7-5 10-11 10s-11-4-13-11z" look={['fine', 'yellow']} wait={6} />
      <Stroke d="M120 8l5 2-5 2M115 8.5v.1" look={['fine']} wait={7} />
    </g>
  );
}

export function Gallows(scene: Scene) {
  const { misses, limit, won } = scene;
  const schedule = [...scheduleFor(limit)];
  const drawn = schedule.filter(([part, miss]) => miss <= misses || (won && FRAME[part]));
  const draw = (drawings: Drawings) =>
    drawn.map(([part, miss]) => {
      const [d, look] = drawings[part] ?? [];
      const wait = drawn.filter(([, other]) => other === miss).findIndex(([other]) => other === part);
      return (
        d && <Stroke key={part} d={d} look={look} wait={miss === 0 ? wait : Math.min(wait, 2 + wait / 6)} />
      );
    });
  return (
    <>
      <Stroke d="M10 222c40-3 70 2 110 0s75-2 110 0" />
      <Stroke
        d="M198 221l-4-9M203 221v-12M208 221l5-8M112 221l-3-7M117 221l2-9"
        look={['fine', 'grass']}
        wait={2}
      />
      {draw(FRAME)}
      {drawn.some(([part]) => part === 'beam') && <Bird />}
      {won ? (
        <g transform="translate(158 118)">
          <g className={styles.jumping}>
            <Person mood="joyful" pose="cheering" />
          </g>
        </g>
      ) : (
        <g transform="translate(158 83)">
          <g key="body" className={clsx(styles.swinging, misses % 2 ? styles.odd : styles.even)}>
            {draw(bodyOf(moodOf(scene, 'lost')))}
          </g>
        </g>
      )}
    </>
  );
}
