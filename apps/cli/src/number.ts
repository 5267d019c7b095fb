import { numberedText, numberFile } from '@hangman/words';
import type { Command } from 'commander';
import { blameFlags, encodingOption } from './shared/file-flags.ts';
import { writeAll } from './shared/output.ts';

async function printNumbered(file: string, encoding?: string): Promise<void> {
  let afterReturn = false;
  for await (const piece of numberedText(file, encoding)) {
    const text: string = afterReturn && piece.startsWith('\n') ? piece.slice(1) : piece;
    afterReturn = piece.endsWith('\r');
    // A control character could steer the terminal, and a lone CR would print over its line.
    await writeAll([text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\t\n]/gu, '\uFFFD')]);
  }
}

export function addNumber(program: Command): void {
  program
    .command('number')
    .description('copy a text with each line numbered, as "1 first line"')
    .argument('<file>', 'the text, which is never changed')
    .argument(
      '[out]',
      'where the copy goes, in the same encoding and line endings (default: standard output)',
    )
    .addOption(encodingOption())
    .action((file: string, out: string | undefined, { encoding }: { encoding?: string }, command: Command) =>
      (out === undefined ? printNumbered(file, encoding) : numberFile(file, out, encoding)).catch(
        blameFlags(command),
      ),
    );
}
