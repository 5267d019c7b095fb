import { SAMPLE_ROWS } from '../header.ts';
import { isFilled, type Row } from '../source.ts';

const FEWEST_NUMBERS = 4;
const LONGEST_LINE = 10_000;
const BEFORE_NUMBER = /(?<=^|\s)(?=\d{1,3}[.)]\s)/;
const NUMBER = /^(\d{1,3})[.)]\s/;

function piecesOf(row: Row): Row[] {
  const [text = ''] = row.cells;
  if (row.literal || text.length > LONGEST_LINE || !NUMBER.test(text.trimStart())) return [row];
  const pieces = text.split(BEFORE_NUMBER).filter(isFilled);
  return pieces.map((piece) => ({ line: row.line, cells: [piece.trimEnd().replace(/[,;|]$/, '')] }));
}

/**
 * A worksheet's numbered entries often stand side by side: `1. fox   4. elk`. If every number from 1 up comes
 * exactly once, this gives a row for each, in their order. Unnumbered lines keep their places.
 */
export function splitWorksheet(rows: readonly Row[]): Row[] | undefined {
  if (rows.length > SAMPLE_ROWS) return undefined;
  const pieces = rows.flatMap(piecesOf);
  const numberOf = ({ cells, literal }: Row) => (literal ? 0 : Number(NUMBER.exec(cells[0] ?? '')?.[1] ?? 0));
  const numbered = pieces.filter(numberOf).sort((a, b) => numberOf(a) - numberOf(b));
  const counts = numbered.length >= FEWEST_NUMBERS && numbered.every((row, at) => numberOf(row) === at + 1);
  if (!counts || pieces.length === rows.length) return undefined;
  return pieces.map((piece) => (numberOf(piece) ? (numbered.shift() ?? piece) : piece));
}
