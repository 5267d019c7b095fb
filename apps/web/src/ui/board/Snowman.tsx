import { Face, Moving, moodOf, type Scene, Stroke } from './pen.tsx';

const place = (x: number, y: number, turn = 0, wide = 1, high = wide) => ({
  transform: `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${wide}, ${high})`,
});

/** One ray for each miss, so that even one step in twenty-five shows. */
function Sun({ misses, limit }: Scene) {
  const rays = Array.from({ length: misses }, (_, index) => (index * 360) / limit);
  return (
    <g transform="translate(196 44)">
      <Stroke d="M1-17c-24-1-24 34-1 34s23-35-3-34" look={['yellow']} />
      {rays.map((angle) => (
        <g key={angle} transform={`rotate(${200 + angle})`}>
          <Stroke d="M0-24v-13" look={['ray']} />
        </g>
      ))}
    </g>
  );
}

function Snow() {
  const flakes = ['30 40', '196 36', '212 104', '24 128', '162 70', '204 170'];
  return flakes.map((at, index) => (
    <g key={at} transform={`translate(${at})`}>
      <Stroke d="M0-8V8M-7-4 7 4M-7 4 7-4" look={['fine', 'water']} wait={index} />
    </g>
  ));
}

export function Snowman(scene: Scene) {
  const { misses, limit, won } = scene;
  const gone = !won && misses >= limit;
  const melt = won ? 0 : misses / limit;
  const height = gone ? 0 : 1 - 0.62 * melt;
  const neck = 216 - 112 * height;
  const head = gone
    ? place(104, 203, 0, 0.95, 0.7)
    : place(104 + 6 * melt, neck - 20, 14 * melt, 1.15 - 0.15 * melt);
  const arms = won ? -24 : 55 * melt;
  return (
    <>
      {won ? <Snow /> : <Sun misses={misses} limit={limit} />}
      <Stroke d="M10 222c40-3 70 2 110 0s75-2 110 0" />
      <Moving style={place(108, 219, 0, 0.45 + 0.55 * melt)}>
        <Stroke
          d="M-92 2c-8-12 26-16 48-15s50-4 80-1 66 4 58 16S40 13 4 15-84 14-92 2z"
          look={['fine', 'puddle']}
        />
      </Moving>
      <Moving style={gone ? place(80, 214, 4) : place(80, neck + 24 * height, -arms)}>
        <Stroke d="M0 0l-42-14M-30-10l-5-12M-32-11l-11 6" wait={3} />
      </Moving>
      <Moving style={gone ? place(130, 216, 10) : place(128, neck + 24 * height, arms)}>
        <Stroke d="M0 0l42-14M30-10l5-12M32-11l11 6" wait={3} />
      </Moving>
      <Moving style={{ ...place(104, 218, 0, 1 + 0.2 * melt, height), opacity: gone ? 0 : 1 }}>
        <Stroke d="M-24-66C-56-52-54 0-18 0h36c36 0 38-52 6-66" look={['paper']} />
        <Stroke d="M-16-112c-26 14-24 54 16 54s42-40 16-54z" look={['paper']} wait={1} />
        <Stroke d="M0-90v.1M0-75v.1M0-38v.1" look={['coal']} wait={4} />
      </Moving>
      <Moving style={head}>
        <Stroke d="M2-23c-15-1-25 10-25 23s10 23 23 23S23 13 23 0 12-24-4-22" look={['paper']} wait={2} />
        <Stroke
          d="M-19 17q19 10 38 0l2 8-6 3 4 20-10 2-3-19q-14 2-27-6z"
          look={gone ? ['hidden'] : ['fine', 'red']}
          wait={4}
        />
        <Face mood={moodOf(scene, 'glum')} />
        <Stroke d="M0 0l19 4-19 3z" look={['fine', 'orange']} wait={5} />
      </Moving>
      <Moving
        style={gone ? place(188, 208, 16) : place(103 + 16 * melt, neck - 41 + 3 * melt, -6 + 36 * melt)}
      >
        <Stroke d="M-16-1l-2-28q18-4 36 0L16-1z" look={['blue']} wait={5} />
        <Stroke d="M-26 0q26-4 52 0" wait={6} />
      </Moving>
    </>
  );
}
