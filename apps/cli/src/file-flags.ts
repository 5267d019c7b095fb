import { Refusal } from '@hangman/engine';
import { type Command, Option } from 'commander';

const FLAG_MISTAKES = [
  'unknown_encoding',
  'unknown_language',
  'bad_columns',
  'bad_separator',
  'unknown_sheet',
];

/** Reports a flag's impossible value as wrong usage, and lets any other failure pass. */
export function blameFlags(command: Command): (error: unknown) => never {
  return (error) => {
    if (error instanceof Refusal && FLAG_MISTAKES.includes(error.code)) command.error(error.message);
    throw error;
  };
}

export function encodingOption(): Option {
  return new Option('--encoding <name>', 'the encoding, such as utf-8 or windows-1252 (default: detected)');
}
