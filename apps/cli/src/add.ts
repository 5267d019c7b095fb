import { openForAdding, type ReadOptions } from '@hangman/words';
import type { Command } from 'commander';
import { counted } from './shared/counted.ts';
import { blameFlags, encodingOption } from './shared/file-flags.ts';
import { printable } from './shared/printable.ts';

const LONGEST_ECHO = 40;
const LONGEST_LINE = 10_000;

/** The typed lines up to `quit`, as many at a time as have arrived. */
async function* typedLines(): AsyncGenerator<string[]> {
  let begun = '';
  for await (const piece of process.stdin.setEncoding('utf8')) {
    const lines = `${begun}${piece}`.split(/\r\n?|\n/);
    begun = (lines.pop() ?? '').slice(0, LONGEST_LINE);
    const quit = lines.findIndex(isQuit);
    yield quit < 0 ? lines : lines.slice(0, quit);
    if (quit >= 0) return;
  }
  if (!isQuit(begun)) yield [begun];
}

function isQuit(line: string): boolean {
  return line.trim().toLowerCase() === 'quit';
}

function echo(line: string): string {
  const text = line.trim();
  return printable(text.length > LONGEST_ECHO ? `${text.slice(0, LONGEST_ECHO)}…` : text);
}

async function addTyped(file: string, options: ReadOptions): Promise<void> {
  const prompt = () => process.stdin.isTTY && process.stdout.write('> ');
  // A file that cannot be added to is refused before anything is typed.
  const list = await openForAdding(file, options);
  // Letters that are written in the wrong encoding would stay wrong.
  if (list.guessedEncoding)
    console.error(
      `The encoding was guessed to be ${list.guessedEncoding}: if that is wrong, give --encoding.`,
    );
  if (process.stdin.isTTY) console.log('Type an entry on each line, and quit to stop.');
  prompt();
  let added = 0;
  for await (const batch of typedLines()) {
    const lines = batch.filter((line) => line.trim() !== '');
    const results = lines.length > 0 ? await list.add(lines) : [];
    for (const [index, result] of results.entries()) {
      if (result.ok) added++;
      else console.error(`"${echo(lines[index] ?? '')}" was not added. ${printable(result.error.message)}`);
    }
    prompt();
  }
  console.log(`Added ${counted(added, 'entry', 'entries')} to ${printable(file)}.`);
}

export function addAdd(program: Command): void {
  program
    .command('add')
    .description('append what is typed to a list, an entry a line, until "quit" or the end of input')
    .argument('<file>', 'a text or CSV file, which is created if need be')
    .addOption(encodingOption())
    .option('--language <code>', 'the language that entries must suit (default: detected)')
    .action((file: string, options: ReadOptions, command: Command) =>
      addTyped(file, options).catch(blameFlags(command)),
    );
}
