interface Stroke {
  part: string;
  row: number;
  column: number;
  ink: string;
}

function across(part: string, row: number, column: number, inks: string): Stroke[] {
  return [...inks].map((ink, index) => ({ part, row, column: column + index, ink }));
}

const ROWS = 6;
const COLUMNS = 8;

const GALLOWS = [
  across('Ground', 5, 0, '++++++++'),
  [4, 3, 2, 1].flatMap((row) => across('Post', row, 1, '|')),
  across('Beam', 0, 1, '+--'),
  across('Hook', 0, 4, '+'),
];
const BODY = [
  across('Head', 1, 4, '0'),
  across('Left Arm', 1, 3, '\\'),
  across('Right Arm', 1, 5, '/'),
  across('Torso', 2, 4, '|'),
  across('Left Leg', 3, 3, '/'),
  across('Right Leg', 3, 5, '\\'),
];
const HANDS_AND_FEET = [
  across('Left Hand', 1, 2, 'o'),
  across('Right Hand', 1, 6, 'o'),
  across('Left Foot', 3, 2, '_'),
  across('Right Foot', 3, 6, '_'),
];

/** Shares pieces out, in order, over steps that each get at least one. */
function share(pieces: Stroke[][], steps: number): Stroke[][] {
  const start = (step: number) => Math.floor((step * pieces.length) / steps);
  return Array.from({ length: steps }, (_, step) => pieces.slice(start(step), start(step + 1)).flat());
}

/** What each miss draws. Up to six share the body; more also build the gallows, then add hands and feet. */
function stepsFor(limit: number): Stroke[][] {
  if (limit <= BODY.length) return share(BODY, limit);
  const detailed = limit >= GALLOWS.length + BODY.length + HANDS_AND_FEET.length;
  const person = detailed ? [...BODY, ...HANDS_AND_FEET] : BODY;
  const spare = limit - person.length;
  const pieces = spare <= GALLOWS.length ? GALLOWS : GALLOWS.flat().map((stroke) => [stroke]);
  return [...share(pieces, spare), ...person];
}

/** The text picture after this many misses: six lines, with no trailing spaces. */
export function drawFigure(misses: number, limit: number): string[] {
  const standing = limit <= BODY.length ? GALLOWS : [];
  const strokes = [...standing, ...stepsFor(limit).slice(0, misses)].flat();
  const inkAt = (row: number, column: number) =>
    strokes.find((stroke) => stroke.row === row && stroke.column === column)?.ink ?? ' ';
  return Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, column) => inkAt(row, column))
      .join('')
      .trimEnd(),
  );
}

/** The names of the parts that one miss, counted from 1, adds: `['Head']`, `['more Ground', 'Post']`. */
export function partsAdded(miss: number, limit: number): string[] {
  const steps = stepsFor(limit);
  const begun = steps[miss - 2]?.at(-1)?.part;
  const parts = new Set(steps[miss - 1]?.map(({ part }) => part));
  return [...parts].map((part) => (part === begun ? `more ${part}` : part));
}
