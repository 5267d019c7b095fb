import { type Alphabet, type Entry, givesAway, type Sentence, sentenceOf } from '@hangman/engine';
import { type Job, limitRows, nameLines } from '../job.ts';
import type { Skipped } from '../reading.ts';
import { isFilled } from '../table.ts';
import { quote, say } from '../wording/sentences.ts';
import type { Candidate } from './candidates.ts';
import { detailReader, identityOf, readListed } from './entry-text.ts';

type Note = (where: Sentence) => Sentence;

const unmarked: Note = (where) => say('note.markers', where);
const telling: Note = (where) => say('note.telling_clue', where);

/** Applies the game's rules to the candidates of one table after another. */
export class Collector {
  readonly entries: Entry[] = [];
  readonly skipped: Skipped<Sentence>[] = [];
  /** Whether a list number or a bullet was taken off any. */
  markers = false;

  private readonly alphabet: Alphabet;
  private readonly readDetail = { clue: detailReader('clue'), category: detailReader('category') };
  /** The line of each entry, by its identity. */
  private readonly seen = new Map<string, number>();
  /** The notes on the present table, each with the lines that it is about. */
  private readonly remarks = new Map<string, { note: Note; lines: number[] }>();

  constructor(alphabet: Alphabet) {
    this.alphabet = alphabet;
  }

  /** `sheet` is given where a line number alone would not say where. */
  collect(candidates: Iterable<Candidate>, job: Job, sheet?: string): void {
    for (const candidate of candidates) {
      const reason = this.add(candidate, sheet === undefined);
      if (reason)
        this.skipped.push({
          line: candidate.line,
          reason: sheet ? say('part.on_sheet', quote(sheet), reason) : reason,
        });
      limitRows(this.entries.length + this.skipped.length, job);
    }
    for (const { note, lines } of this.remarks.values()) job.notes.push(note(nameLines(lines)));
    this.remarks.clear();
  }

  /** Adds the entry, or says why not. */
  private add(candidate: Candidate, linesAreUnique: boolean): Sentence | undefined {
    const { line, problem, marked } = candidate;
    if (marked) this.remark('marked', unmarked, line);
    if (marked) this.markers = true;
    if (problem) return problem;
    // A number or a bullet with nothing after it is a blank line.
    if (!isFilled(candidate.phrase)) return undefined;
    const read = readListed(candidate.phrase, this.alphabet);
    if (!read.ok) return sentenceOf(read.error);
    const identity = identityOf(read.value, this.alphabet.language.code);
    const earlier = this.seen.get(identity);
    if (earlier) return linesAreUnique ? say('skip.duplicate', earlier) : say('skip.duplicate_elsewhere');
    this.seen.set(identity, line);
    const entry: Entry = { phrase: read.value };
    this.addDetail(entry, 'clue', candidate);
    this.addDetail(entry, 'category', candidate);
    if (entry.clue && givesAway(entry.clue, entry.phrase, this.alphabet)) {
      this.remark('telling', telling, line);
    }
    this.entries.push(entry);
    return undefined;
  }

  private addDetail(entry: Entry, what: 'clue' | 'category', { [what]: text, line }: Candidate): void {
    if (!text) return;
    const read = this.readDetail[what](text);
    if (!read.ok) {
      const reason = sentenceOf(read.error);
      this.remark(JSON.stringify(reason), (where) => say('note.left_off', reason, where), line);
    } else if (read.value) entry[what] = read.value;
  }

  private remark(topic: string, note: Note, line: number): void {
    const remark = this.remarks.get(topic);
    if (remark) remark.lines.push(line);
    else this.remarks.set(topic, { note, lines: [line] });
  }
}
