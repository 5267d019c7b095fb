import { type Alphabet, type Entry, givesAway, reject } from '@hangman/engine';
import type { Candidate } from './candidates.ts';
import { detailReader, identityOf, readListed } from './entry-text.ts';
import type { Skipped } from './reading.ts';
import { isFilled, type Job, limitRows, noteLines } from './source.ts';

/** Applies the game's rules to the candidates of one table after another. */
export class Collector {
  readonly entries: Entry[] = [];
  readonly skipped: Skipped[] = [];
  /** Whether a list number or a bullet was taken off any. */
  markers = false;

  private readonly alphabet: Alphabet;
  private readonly readDetail = { clue: detailReader('clue'), category: detailReader('category') };
  /** The line of each entry, by its identity. */
  private readonly seen = new Map<string, number>();
  /** The lines of the present table that each note is about. `@` marks their place in it. */
  private readonly remarks = new Map<string, number[]>();

  constructor(alphabet: Alphabet) {
    this.alphabet = alphabet;
  }

  /** `sheet` is given where a line number alone would not say where. */
  collect(candidates: Iterable<Candidate>, job: Job, sheet?: string): void {
    for (const candidate of candidates) {
      const reason = this.add(candidate, sheet === undefined);
      if (reason)
        this.skipped.push({ line: candidate.line, reason: sheet ? `Sheet "${sheet}": ${reason}` : reason });
      limitRows(this.entries.length + this.skipped.length, job);
    }
    for (const [note, lines] of this.remarks) noteLines(job, lines, (where) => note.replace('@', where));
    this.remarks.clear();
  }

  /** Adds the entry, or says why not. */
  private add(candidate: Candidate, linesAreUnique: boolean): string | undefined {
    const { line, problem, marked } = candidate;
    if (marked) this.remark('A list number or bullet was taken off @.', line);
    if (marked) this.markers = true;
    // A number or a bullet with nothing after it is a blank line.
    if (!problem && !isFilled(candidate.phrase)) return undefined;
    const read = problem ? reject('bad_row', problem) : readListed(candidate.phrase, this.alphabet);
    if (!read.ok) return read.error.message;
    const identity = identityOf(read.value, this.alphabet.language.code);
    const earlier = this.seen.get(identity);
    if (earlier) return `It is a duplicate of ${linesAreUnique ? `line ${earlier}` : 'an earlier entry'}.`;
    this.seen.set(identity, line);
    const entry: Entry = { phrase: read.value };
    this.addDetail(entry, 'clue', candidate);
    this.addDetail(entry, 'category', candidate);
    if (entry.clue && givesAway(entry.clue, entry.phrase, this.alphabet)) {
      this.remark('The clue on @ contains its phrase, so the game will not show it.', line);
    }
    this.entries.push(entry);
    return undefined;
  }

  private addDetail(entry: Entry, what: 'clue' | 'category', { [what]: text, line }: Candidate): void {
    if (!text) return;
    const read = this.readDetail[what](text);
    if (!read.ok) this.remark(`${read.error.message} It was left off the entry on @.`, line);
    else if (read.value) entry[what] = read.value;
  }

  private remark(note: string, line: number): void {
    const lines = this.remarks.get(note);
    if (lines) lines.push(line);
    else this.remarks.set(note, [line]);
  }
}
