import { isSpelled } from '@hangman/engine';
import { diffArrays } from 'diff/lib/diff/array.js';

/** Some letters of a word. They are `marked` if the other word lacks them. */
export interface Run {
  at: number;
  text: string;
  marked: boolean;
}

export const charactersOf = (text: string): string[] => text.match(/\P{M}\p{M}*/gu) ?? [];

export const markedIn = (runs: Run[]) =>
  runs.flatMap(({ text, marked }) => (marked ? charactersOf(text) : []));

function compare(typed: string, answer: string, language: string) {
  // Between two digits, the game's own rule says whether a space or a mark counts.
  const comparator = (a: string, b: string) => isSpelled(`1${a}1`, `1${b}1`, language);
  const written = { typed: charactersOf(typed), right: charactersOf(answer) };
  const changes = diffArrays(written.typed, written.right, { comparator });
  function runsOf(side: keyof typeof written, others: 'added' | 'removed'): Run[] {
    const rest = [...written[side]];
    return changes
      .filter((change) => !change[others])
      .map(({ count, added, removed }, at) => {
        const text = rest.splice(0, count).join('');
        return { at, text, marked: (added || removed) && !comparator(text, '') };
      });
  }
  const [wrote, right] = [runsOf('typed', 'added'), runsOf('right', 'removed')];
  const slips = markedIn(wrote).length + markedIn(right).length;
  return { typed: wrote, right, slips, near: slips <= Math.max(2, written.right.length / 2) };
}

/** What was typed beside the right answer that is closest to it. */
export function differenceOf(typed: string, answers: string[], language: string) {
  return answers
    .map((answer) => compare(typed, answer, language))
    .reduce((best, each) => (typed && each.slips < best.slips ? each : best));
}
