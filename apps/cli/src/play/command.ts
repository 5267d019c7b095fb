import { randomUUID } from 'node:crypto';
import {
  codesLike,
  DEFAULT_MISSES,
  dealtListOf,
  findLanguage,
  judgingOf,
  LIMITS,
  Refusal,
  valuesOf,
} from '@hangman/engine';
import { type Library, openLibrary, type ReadOptions } from '@hangman/words';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { blameFlags, readingOf, withReadingOptions } from '../shared/file-flags.ts';
import { printable } from '../shared/printable.ts';
import { Game } from './game.ts';
import { playUntilLeft, readLength, readMisses, showCommands } from './input.ts';
import { Lists } from './lists.ts';
import { showLists } from './screen.ts';
import { type Choices, setUp } from './setup.ts';
import { openTerminal } from './terminal.ts';
import { TerminalWorld } from './world.ts';

interface PlayOptions extends Omit<Choices, 'list'>, ReadOptions {
  list?: string;
  phrases?: string;
  lists?: string;
  dictionary?: string;
  seed?: string;
  showLists?: true;
}

function readLanguage(code: string): string {
  const language = findLanguage(code);
  if (language) return language.code;
  throw new InvalidArgumentError(
    `Give the code of a language that has an alphabet, such as ${codesLike(code).join(', ')}.`,
  );
}

const DEALING_JUDGES = valuesOf('judge').filter((judge) => !judgingOf({ judge }).hasSeat);

function choicesOf(options: PlayOptions, library: Library): Choices {
  const { judge, list, order, phrases, dictionary, language = null } = options;
  if (list !== undefined) return { ...options, list: list.toLowerCase(), order: order ?? 'random' };
  // A phrase file that was named is meant to be played, unless a dictionary was named too.
  const fromPhrases = !judgingOf(options).mayDodge || (phrases !== undefined && dictionary === undefined);
  const usual = { judge, list: fromPhrases ? 'phrases' : null, language };
  return { ...options, list: dealtListOf(usual, library.catalogue()) };
}

async function runPlay(options: PlayOptions, command: Command): Promise<void> {
  const reading = readingOf(options);
  const warn = (message: string) => console.error(printable(message));
  const library = await openLibrary({ ...options, reading, warn }).catch(blameFlags(command));
  const lists = new Lists(library, reading);
  if (options.showLists) {
    for (const line of showLists(await lists.catalogue())) console.log(printable(line));
    return;
  }
  const world = new TerminalWorld(library, options.seed ?? randomUUID());
  const setup = await setUp(choicesOf(options, library), lists, world).catch((error) => {
    if (error instanceof Refusal && error.code === 'unknown_list') command.error(error.message);
    throw error;
  });
  const terminal = openTerminal();
  try {
    await playUntilLeft(new Game(terminal, lists, setup, world));
  } finally {
    terminal.close();
  }
}

/** A flag whose first value is its default. */
function oneOf(flags: string, description: string, values: string[]): Option {
  return new Option(flags, description).choices(values).default(values[0]);
}

export function addPlay(program: Command): void {
  const order = new Option('--order <order>', 'default: sequential for the phrase file, random for --list');
  const play = program
    .command('play')
    .description('play in the terminal, or from a pipe')
    .option('--phrases <file>', 'the phrase file (default: ./phrases.txt, or else the bundled one)')
    .option('--list <id>', 'a list to play instead of the phrase file, such as animals')
    .option('--show-lists', 'print the lists and their ids, and stop')
    .option('--lists <folder>', 'a folder whose files are each a list')
    .addOption(order.choices(['sequential', 'random']))
    .option('--length <number>', 'only entries with this many letters', readLength, 'any')
    .option('--misses <number>', `the miss that loses, 1 to ${LIMITS.misses}`, readMisses, DEFAULT_MISSES)
    .option('--language <code>', "the alphabet, such as es (default: the list's)", readLanguage)
    .addOption(
      oneOf('--accents <rule>', 'strict makes an accented letter its own guess', valuesOf('accents')),
    )
    .addOption(oneOf('--judge <kind>', 'clever dodges, and mystery might', DEALING_JUDGES))
    .addOption(oneOf('--cunning <level>', 'how the clever judge thinks', valuesOf('cunning')))
    .addOption(oneOf('--difficulty <level>', 'how hard the entries are', valuesOf('difficulty')))
    .option('--dictionary <file>', "the clever judge's words instead of the bundled ones, unfiltered")
    .option('--seed <text>', 'the same seed and guesses give the same game')
    .addHelpText('after', `\n${showCommands().join('\n')}`)
    .action(runPlay);
  withReadingOptions(play);
}
