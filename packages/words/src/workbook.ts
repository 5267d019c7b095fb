// The browser imports this entry point, so nothing below it may import from Node.
import { writeXlsxStream } from 'hucre/xlsx';

export type Cell = string | number | null;

const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const SMALL_ROWS = 1000;
const WIDTH = { least: 10, most: 50 };

/** In a workbook `_x0041_` means A, and the writer lets it through. */
const escaped = (cell: Cell) =>
  typeof cell === 'string' ? cell.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_') : cell;

/** An Excel workbook of these rows, the first of which is the headings. A string is text, whatever it looks like. */
export function writeWorkbook(rows: Cell[][], name = 'Sheet1'): Promise<Blob> {
  const large = rows.length > SMALL_ROWS;
  const columns = rows[0]?.map((_, at) => {
    const cells = rows.slice(0, SMALL_ROWS).map((row) => row[at] ?? '');
    const longest = Math.max(WIDTH.least, ...cells.map((cell) => String(cell).length + 2));
    // Text then stays text when it is edited too. It costs a record for each empty cell.
    const asText = !large && cells.every((cell) => typeof cell === 'string');
    return { width: Math.min(longest, WIDTH.most), numFmt: asText ? '@' : undefined };
  });
  // A small one is kept plain, as some previews show no inline text and Chrome 100 cannot deflate.
  const options = { name, columns, freezePane: { rows: 1 }, inlineStrings: large, compress: large };
  const stream = writeXlsxStream(
    rows.map((row) => row.map(escaped)),
    options,
  );
  return new Response(stream, { headers: { 'Content-Type': TYPE } }).blob();
}
