import { statisticsOfFile } from '@hangman/words';
import type { TextStatistics } from '@hangman/words/text';
import type { Command } from 'commander';
import { blameFlags, encodingOption } from './shared/file-flags.ts';
import { writeAll } from './shared/output.ts';

const BAR_WIDTH = 40;

function* chart(heading: string, counts: Record<string, number>, barred: boolean): Generator<string> {
  const rows = Object.entries(counts);
  const most = rows.reduce((highest, [, count]) => Math.max(highest, count), 1);
  if (rows.length > 0) yield `\n${heading}\n`;
  for (const [name, count] of rows) {
    const bar = barred && count > 0 ? `  ${'#'.repeat(Math.ceil((count / most) * BAR_WIDTH))}` : '';
    const figure = String(count).padStart(String(most).length);
    yield `  ${name.padEnd(barred ? 1 : 20)}  ${figure}${bar}\n`;
  }
}

function* asReport(statistics: TextStatistics): Generator<string> {
  yield `Characters:           ${statistics.characters}\n`;
  yield `Lines:                ${statistics.lines}\n`;
  yield `Words:                ${statistics.words}\n`;
  yield `Longest word:         ${statistics.longestWord || '(none)'}\n`;
  yield `Average word length:  ${statistics.averageWordLength.toFixed(2)}\n`;
  yield* chart('Letters', statistics.letters, true);
  yield* chart('Words, the most frequent first', statistics.wordCounts, false);
}

export function addStats(program: Command): void {
  program
    .command('stats')
    .description('count the characters, letters, lines and words of a text')
    .argument('<file>', 'a text of any size')
    .option('--json', 'print the counts as JSON')
    .addOption(encodingOption())
    .action(
      async (file: string, { json, encoding }: { json?: true; encoding?: string }, command: Command) => {
        const { statistics, notes } = await statisticsOfFile(file, encoding).catch(blameFlags(command));
        for (const note of notes) console.error(`${note} --encoding chooses another.`);
        await writeAll(json ? [JSON.stringify(statistics, null, 2), '\n'] : asReport(statistics));
      },
    );
}
