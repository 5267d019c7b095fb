import type { Table } from './clients/table.ts';

const PHRASE = 'Better late than never';
/** Nine hits and three misses. */
const GUESSES = 'ETOAINSRHLBV';

export const GUESSES_A_ROUND = GUESSES.length;

/** A judge and a suspect who play the same round again and again. */
export class Pair {
  private guesses = 0;
  private line: Promise<unknown>;

  constructor(readonly table: Table) {
    this.line = this.setPhrase();
  }

  /** Gives the moment at which the judge saw it. A guess made too early waits for the one before. */
  guess(): Promise<number> {
    const seen = this.line.then(() => {
      const letter = GUESSES.charAt(this.guesses % GUESSES_A_ROUND);
      return this.table.send('suspect', { type: 'guess', letter }, this.round());
    });
    this.line = seen.then(() => this.countGuess());
    return seen;
  }

  async idle(): Promise<void> {
    await this.line;
  }

  /** Whether every viewer has the board that these guesses make. */
  isInStep(): boolean {
    const tried = GUESSES.slice(0, this.guesses % GUESSES_A_ROUND);
    const board = PHRASE.toUpperCase().replace(/\w/g, (letter) => (tried.includes(letter) ? letter : '_'));
    return this.table.boards().every((seen) => seen === board);
  }

  private round(): number {
    return 1 + Math.floor(this.guesses / GUESSES_A_ROUND);
  }

  private async countGuess(): Promise<void> {
    if (++this.guesses % GUESSES_A_ROUND !== 0) return;
    await this.table.send('judge', { type: 'next' }, this.round() - 1);
    await this.setPhrase();
  }

  private setPhrase(): Promise<number> {
    return this.table.send('judge', { type: 'setPhrase', phrase: PHRASE }, this.round());
  }
}
