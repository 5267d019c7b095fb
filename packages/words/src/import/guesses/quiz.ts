import type { Role } from '../reading.ts';
import { isFilled, type Table } from '../table.ts';
import { MOST_TITLES } from './measures.ts';

const QUESTION = /^question(?! ?(#|no|number|type))/i;
const CORRECT = /^(correct|right) (answer|option)|^correct$/i;
const OPTION = /^(?:answer|option|choice) ?([1-9a-h])\b/i;

/** A sheet for Kahoot, Blooket or Gimkit, in which the right answer is the word and the question its clue. */
export function asQuiz(table: Table): Table | undefined {
  const columnOf = (cells: readonly string[], heading: RegExp) =>
    cells.findIndex((cell) => heading.test(cell.trim()));
  const top = table.rows.slice(0, MOST_TITLES);
  const at = top.findIndex(({ cells }) => columnOf(cells, QUESTION) >= 0 && columnOf(cells, CORRECT) >= 0);
  const headings = table.headings ?? top[at]?.cells ?? [];
  const [question, correct] = [columnOf(headings, QUESTION), columnOf(headings, CORRECT)];
  if (question < 0 || correct < 0) return undefined;
  const options = [...headings.keys()].filter((column) => OPTION.test(headings[column]?.trim() ?? ''));
  /** The answers that a cell names by their numbers or letters, as alternatives. */
  function answersIn(cells: readonly string[], named = cells[correct]?.trim() ?? ''): string {
    if (options.length === 0 || !/^[1-9a-h]([,; ]+[1-9a-h])*$/i.test(named)) return named;
    const places = named.split(/[,; ]+/).map((name) => (Number(name) || Number.parseInt(name, 36) - 9) - 1);
    return places
      .map((place) => cells[options[place] ?? -1])
      .filter(isFilled)
      .join(' / ');
  }
  const rows = table.rows
    .slice(at + 1)
    // The templates come with numbered rows to fill in.
    .filter(({ cells }) => isFilled(cells[question]) || isFilled(cells[correct]))
    .map((row) => ({
      ...row,
      cells: headings.map((_, column) =>
        column === correct ? answersIn(row.cells) : (row.cells[column] ?? ''),
      ),
    }));
  const roles = headings.map(
    (_, column): Role => (column === correct ? 'phrase' : column === question ? 'clue' : 'skip'),
  );
  return { ...table, rows, headings, roles };
}
