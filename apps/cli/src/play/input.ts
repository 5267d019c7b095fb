import { type Action, LIMITS, Refusal } from '@hangman/engine';
import { InvalidArgumentError } from 'commander';
import { wholeNumber } from '../shared/options.ts';
import type { Game } from './game.ts';
import { showLists, showTable } from './screen.ts';

interface SlashCommand {
  /** The name of the argument that it needs. */
  takes?: string;
  does: string;
  run(game: Game, argument: string): unknown;
}

export const readMisses = wholeNumber(1, LIMITS.misses);

export function readLength(text: string): number | 'any' {
  return text.toLowerCase() === 'any' ? 'any' : wholeNumber(1, LIMITS.phrase)(text);
}

const COMMANDS = new Map<string, SlashCommand>([
  ['/hint', { does: 'open a letter, for one miss', run: (game) => game.attempt({ type: 'hint' }) }],
  [
    '/add',
    { takes: 'WORD', does: 'add to your phrase file or your own list', run: (game, text) => game.add(text) },
  ],
  [
    '/lists',
    {
      does: 'show the lists and their ids',
      run: async ({ terminal, lists }) => terminal.say(...showLists(await lists.catalogue())),
    },
  ],
  [
    '/list',
    { takes: 'ID', does: 'play another list', run: (game, id) => game.choose({ list: id.toLowerCase() }) },
  ],
  [
    '/length',
    {
      takes: 'N',
      does: 'play entries of N letters, or of "any" length',
      run: (game, text) => game.choose({ length: readLength(text) }),
    },
  ],
  [
    '/misses',
    {
      takes: 'N',
      does: `lose on miss N, from 1 to ${LIMITS.misses}`,
      run: (game, text) => game.choose({ misses: readMisses(text) }),
    },
  ],
  ['/review', { does: 'after a round, see the odds of each guess', run: (game) => game.review() }],
  ['/help', { does: 'show these commands', run: (game) => game.terminal.say(...showCommands()) }],
  ['/quit', { does: 'stop and see the score', run: (game) => game.terminal.close() }],
]);

export function showCommands(): string[] {
  return [
    'Guess by typing one letter, or the whole phrase. In a game you can also type:',
    ...showTable([...COMMANDS].map(([name, { takes = '', does }]) => [`  ${name} ${takes}`, does])),
  ];
}

async function runCommand(game: Game, line: string): Promise<void> {
  const [name = '', ...words] = line.split(/\s+/);
  const command = COMMANDS.get(name.toLowerCase());
  if (!command) throw new Refusal('unknown_command', `There is no command ${name}: /help shows them all.`);
  if (command.takes && words.length === 0) {
    throw new Refusal('missing_argument', `Type ${name} ${command.takes} to ${command.does}.`);
  }
  await command.run(game, words.join(' '));
}

function attemptOf(line: string): Action {
  const letters = line.normalize('NFC').match(/\p{L}/gu) ?? [];
  return letters.length > 1 ? { type: 'solve', phrase: line } : { type: 'guess', letter: line };
}

async function obey(game: Game, line: string): Promise<void> {
  if (line.startsWith('/')) await runCommand(game, line);
  else if (game.guessing) await game.attempt(attemptOf(line));
  else if (/^y(es)?$/i.test(line)) await game.nextRound();
  else if (/^no?$/i.test(line)) game.terminal.close();
  else game.terminal.say('Please answer y or n.');
}

function explain(error: unknown): string {
  if (!(error instanceof Refusal || error instanceof InvalidArgumentError)) throw error;
  // Two keys pressed at once look like a guess at the phrase.
  const advice = error.code === 'wrong_length' ? ' Type a single letter, or the whole phrase.' : '';
  return error.message + advice;
}

/** Plays until the player says no, the input ends or Ctrl-C is pressed. */
export async function playUntilLeft(game: Game): Promise<void> {
  const { terminal } = game;
  const ask = () => terminal.ask(game.guessing ? 'Guess a letter:' : 'Play again? (y/n)');
  await game.begin();
  for (let line = await ask(); line !== undefined; line = await ask()) {
    await obey(game, line).catch((error) => terminal.say(explain(error)));
  }
  game.farewell();
}
