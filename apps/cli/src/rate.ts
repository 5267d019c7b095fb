import { readPhrase, unwrap } from '@hangman/engine';
import { bandOf, rateAll } from '@hangman/solver';
import type { Command } from 'commander';
import { type DictionaryOptions, openDictionary, withDictionaryOptions } from './dictionary.ts';
import { printable } from './printable.ts';

interface Rating {
  word: string;
  expectedMisses: number;
  band: string;
}

function tabulate(ratings: Rating[]): string {
  const rows = ratings.map(
    ({ word, expectedMisses, band }) =>
      `${expectedMisses.toFixed(2).padStart(6)}  ${band.padEnd(6)}  ${printable(word)}`,
  );
  return ['Misses  Band    Word', ...rows].join('\n');
}

async function rateWords(typed: string[], options: DictionaryOptions): Promise<Rating[]> {
  const { phrases, lexicon } = await openDictionary(options);
  const words = typed.length > 0 ? typed.map((text) => unwrap(readPhrase(text, lexicon.alphabet))) : phrases;
  return rateAll(lexicon, words)
    .map((expectedMisses, at) => ({ word: words[at] ?? '', expectedMisses, band: bandOf(expectedMisses) }))
    .sort((a, b) => b.expectedMisses - a.expectedMisses);
}

export function addRate(program: Command): void {
  withDictionaryOptions(program.command('rate'))
    .summary('say how hard words are to guess')
    .description(
      'Prints the misses to expect for each word, hardest first. With no words, rates the whole dictionary.',
    )
    .argument('[words...]', 'words, or phrases in quotes')
    .option('--json', 'print JSON')
    .action(async (typed: string[], options: DictionaryOptions & { json?: boolean }) => {
      const ratings = await rateWords(typed, options);
      console.log(options.json ? JSON.stringify(ratings, null, 2) : tabulate(ratings));
    });
}
