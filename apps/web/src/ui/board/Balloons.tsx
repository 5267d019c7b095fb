import styles from './Balloons.module.css';
import { type Look, Moving, moodOf, Person, type Scene, Stroke } from './pen.tsx';

const COLOURS: Look[] = ['red', 'yellow', 'blue', 'green', 'orange'];
const GOLDEN_ANGLE = 2.39996;
const HAND = { x: 133, y: 101 };
const BALLOON = 'M0 22C-26 12-22-22 0-22S26 12 0 22l-3 4h6z';
const BURST = 'M0-7v-8M6-4l7-4M6 4l7 4M0 7v8M-6 4l-7 4M-6-4l-7-4';

/** A bunch grown like a sunflower's seeds, which looks even for any number. The outermost pops first. */
function bunchOf(count: number) {
  const size = Math.min(1.1, 2.25 / Math.sqrt(count));
  return Array.from({ length: count }, (_, index) => {
    const reach = Math.sqrt(index / count) * Math.min(1, 0.7 + count / 30);
    const x = HAND.x + 72 * reach * Math.cos(index * GOLDEN_ANGLE);
    const y = 41 + 27 * reach * Math.sin(index * GOLDEN_ANGLE);
    return { index, x, y, size };
  });
}

export function Balloons(scene: Scene) {
  const { misses, limit, won } = scene;
  const bunch = bunchOf(limit);
  const whole = bunch.slice(0, limit - misses);
  const popped = won ? undefined : bunch[limit - misses];
  const soaked = whole.length === 0;
  const sunk = won ? 0 : (24 * misses) / limit;
  return (
    <>
      <Stroke
        d="M14 128c-8-10 6-18 12-12 4-12 22-8 20 3 10 0 10 11 2 11z"
        look={['fine', 'faint']}
        wait={3}
      />
      <Stroke d="M186 152c-8-9 5-16 11-11 4-11 20-7 18 3 9 0 9 10 2 10z" look={['fine', 'faint']} wait={4} />
      <Moving style={{ transform: `translateY(${sunk}px)` }}>
        <g className={won ? styles.floating : undefined}>
          {whole.map(({ index, x, y, size }) => (
            <Stroke key={index} d={`M${HAND.x} ${HAND.y}L${x} ${y + 24 * size}`} look={['string']} wait={2} />
          ))}
          {whole.map(({ index, x, y, size }) => (
            <g key={index} transform={`translate(${x} ${y}) rotate(${(x - HAND.x) / 4}) scale(${size})`}>
              <Stroke
                d={BALLOON}
                look={['fine', COLOURS[index % COLOURS.length] ?? 'red']}
                wait={index / 6}
              />
            </g>
          ))}
          {popped && (
            <g key={`popped ${misses}`} transform={`translate(${popped.x} ${popped.y})`}>
              <Stroke d={BURST} look={['fine', 'burst']} />
            </g>
          )}
          <Moving style={{ transform: `translate(106px, ${soaked ? 156 : 118}px) scale(0.77)` }}>
            <Person mood={moodOf(scene, 'glum')} pose={soaked ? 'soaked' : 'holding'} />
          </Moving>
        </g>
      </Moving>
      {soaked && (
        <Stroke
          d="M70 208q-6-14-16-16M142 208q6-14 16-16M60 214l-14-4M152 214l14-4"
          look={['water']}
          wait={2}
        />
      )}
      <Stroke d="M10 222q11-9 22 0t22 0 22 0 22 0 22 0 22 0 22 0 22 0 22 0 22 0" look={['water']} />
      <Stroke d="M43 234q11-7 22 0t22 0M142 234q11-7 22 0t22 0" look={['fine', 'water']} wait={2} />
    </>
  );
}
