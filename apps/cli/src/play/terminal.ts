import { createInterface } from 'node:readline';
import { printable } from '../shared/printable.ts';

export interface Terminal {
  /** The width to fit, which a pipe does not have. */
  columns(): number;
  say(...lines: string[]): void;
  /** The next line, or undefined once the player has left. */
  ask(question: string): Promise<string | undefined>;
  close(): void;
}

/** The game's one way in and out, so everything printed is made safe here. */
export function openTerminal(): Terminal {
  const { stdin, stdout } = process;
  const reader = createInterface({
    input: stdin,
    output: stdout,
    terminal: Boolean(stdin.isTTY && stdout.isTTY),
    crlfDelay: Number.POSITIVE_INFINITY,
  });
  const lines = reader[Symbol.asyncIterator]();
  let editing = reader.terminal;
  // Lines may still wait when the input ends, and a closed reader must not be asked to prompt for them.
  reader.on('close', () => {
    editing = false;
  });
  let left = false;
  const close = () => {
    left = true;
    reader.close();
  };
  // Ctrl-C is a key to a terminal in raw mode, and a signal otherwise.
  reader.on('SIGINT', close);
  process.on('SIGINT', close);

  function prompt(text: string): void {
    reader.setPrompt(text);
    if (editing) reader.prompt();
    else stdout.write(text);
  }

  return {
    columns: () => stdout.columns || Number.POSITIVE_INFINITY,
    say: (...text) => stdout.write(text.map((line) => `${printable(line)}\n`).join('')),
    async ask(question) {
      if (left) return undefined;
      prompt(`${printable(question)} => `);
      const { value = '', done } = await lines.next();
      left ||= done === true;
      // A pipe has no echo of its own.
      if (left || !stdin.isTTY) stdout.write(`${left ? '' : printable(value)}\n`);
      return left ? undefined : value.trim();
    },
    close,
  };
}
