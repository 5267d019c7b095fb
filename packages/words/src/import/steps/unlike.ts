import { findUnlike } from '../guesses/unlike.ts';
import { wordAndClue } from '../guesses/written.ts';
import { ask, assumed, type Job, placed } from '../job.ts';
import { TREATMENTS, type Treatment } from '../reading.ts';
import { isFilled, label, type Row, type Table } from '../table.ts';
import { refusal, say } from '../wording/sentences.ts';

const ASSUMED = { title: 'nothing', headings: 'heading', wrapped: 'join' } as const;

/** Reads `4=heading,9=nothing`. A treatment alone, or `likely`, is for all the other lines that are unlike the rest. */
function chosenLines(given = ''): Map<string, Treatment | 'likely'> {
  const parts = given
    .split(',')
    .filter(isFilled)
    .map((part) => {
      const [, id = '', name] = /^\s*(?:([\d.]+)=)?(\w+)\s*$/.exec(part) ?? [];
      const treatment = [...TREATMENTS, 'likely' as const].find((each) => each === name);
      if (!treatment) throw refusal('bad_lines', part, [...TREATMENTS]);
      return [id, treatment] as const;
    });
  return new Map(parts);
}

/** A table's entries, once each line that is unlike the rest has been made what it was chosen or is likely to be. */
export function treatUnlike(table: Table, hasTop: boolean, job: Job) {
  const [found, chosen] = [findUnlike(table, hasTop), chosenLines(job.options.lines)];
  const [rows, titles]: [Row[], Row[]] = [[], []];
  if (found.size + chosen.size === 0) return { rows: table.rows, titles };
  let group: string | undefined;
  for (const row of table.rows) {
    const unlike = found.get(row);
    const id = job.sheetNumber ? `${job.sheetNumber}.${row.line}` : String(row.line);
    let as: Treatment = 'word';
    const text = unlike || chosen.has(id) ? row.cells.filter(isFilled).join(' – ').trim() : '';
    if (text) {
      const { about, likely = 'word', unasked } = unlike ?? {};
      const yes = about && assumed(job, about);
      const answer =
        chosen.get(id) ?? (about && yes !== undefined ? (yes ? ASSUMED[about] : 'word') : chosen.get(''));
      as = answer && answer !== 'likely' ? answer : answer || job.options.likely || unasked ? likely : 'word';
      const choices = TREATMENTS.filter((each) =>
        each === 'clue' ? likely === each : each !== 'join' || about === 'wrapped',
      );
      job.unlike.push({
        id,
        line: row.line,
        ...(job.sheet && { sheet: job.sheet }),
        text: label(text),
        as,
        likely,
        choices,
        settled: answer !== undefined,
      });
    }
    const above = rows.at(-1)?.cells;
    const pair = as === 'clue' && wordAndClue(text);
    if (as === 'heading') group = text.replace(/:$/, '');
    else if (as === 'nothing') rows.length === 0 && titles.push(row);
    else if (as === 'join' && above)
      above[Math.max(1, above.length - 1)] = `${above.slice(1).at(-1) ?? ''}\n${text}`;
    else {
      if (pair) [row.cells, row.clue] = [row.cells.map((cell) => cell && pair[0]), pair[1]];
      row.group = group ?? row.group;
      rows.push(row);
    }
  }
  return { rows, titles };
}

/** One question for them all. The page asks line by line instead. */
export function askAboutUnlike(job: Job): void {
  const open = job.unlike.filter(({ settled }) => !settled);
  if (open.length === 0) return;
  const isMixed = open.some(({ likely }) => likely !== open[0]?.likely);
  const ways = [
    ...(isMixed ? ['likely' as const] : []),
    ...TREATMENTS.filter((each) => open.every(({ choices }) => choices.includes(each))),
  ];
  const answers = ways.map((lines) => ({ label: say(`answer.as_${lines}`), options: { lines } }));
  const isLikely = open.every(({ as, likely }) => as === likely);
  const taken = isLikely && isMixed ? 0 : ways.indexOf(isLikely ? (open[0]?.as ?? 'word') : 'word');
  const sheet = open[0]?.sheet;
  const named = open.filter((line) => line.sheet === sheet);
  ask(
    job,
    { about: 'lines', question: placed({ ...job, sheet }, say('doubt.lines'), named), answers },
    taken,
    taken,
  );
}
