import { type Alphabet, type Entry, givesAway, type Sentence, sentenceOf } from '@hangman/engine';
import { type Job, limitRows, nameLines, noteLines, onSheet } from '../job.ts';
import type { Skipped } from '../reading.ts';
import { isFilled } from '../table.ts';
import { say } from '../wording/sentences.ts';
import type { Candidate } from './candidates.ts';
import { detailReader, identityOf, readListed } from './entry-text.ts';

/** Applies the game's rules to the candidates of one table after another. */
export function startCollecting(alphabet: Alphabet) {
  const found = { markers: false, skipped: [] as Skipped<Sentence>[], entries: [] as Entry[] };
  const readDetail = { clue: detailReader('clue'), category: detailReader('category') };
  /** The line of each entry, by its identity. */
  const seen = new Map<string, number>();

  /** `sheet` is given where a line number alone would not say where. */
  function collect(candidates: Iterable<Candidate>, job: Job, sheet?: string): void {
    const [marked, telling]: [number[], number[]] = [[], []];
    const leftOff = new Map<string, { reason: Sentence; lines: number[] }>();

    /** Adds the entry, or says why not. */
    function add(candidate: Candidate): Sentence | undefined {
      const { line, phrase } = candidate;
      const read = readListed(phrase, alphabet);
      if (!read.ok) return sentenceOf(read.error);
      const identity = identityOf(read.value, alphabet.language.code);
      const earlier = seen.get(identity);
      if (earlier)
        return sheet === undefined ? say('skip.duplicate', earlier) : say('skip.duplicate_elsewhere');
      seen.set(identity, line);
      const entry: Entry = { phrase: read.value };
      for (const what of ['clue', 'category'] as const) {
        const detail = readDetail[what](candidate[what] ?? '');
        if (!detail.ok) {
          const { message } = detail.error;
          if (!leftOff.has(message)) leftOff.set(message, { reason: sentenceOf(detail.error), lines: [] });
          leftOff.get(message)?.lines.push(line);
        } else if (detail.value) entry[what] = detail.value;
      }
      if (entry.clue && givesAway(entry.clue, entry.phrase, alphabet)) telling.push(line);
      found.entries.push(entry);
      return undefined;
    }

    for (const candidate of candidates) {
      const { line, phrase, problem } = candidate;
      if (candidate.marked) marked.push(line);
      // A number or a bullet with nothing after it is a blank line.
      const reason = problem ?? (isFilled(phrase) && add(candidate));
      if (reason) found.skipped.push({ line, reason: onSheet(sheet, reason) });
      limitRows(found.entries.length + found.skipped.length, job);
    }
    found.markers ||= marked.length > 0;
    noteLines(job, marked, 'note.markers');
    for (const { reason, lines } of leftOff.values())
      job.notes.push(say('note.left_off', reason, nameLines(lines)));
    noteLines(job, telling, 'note.telling_clue');
  }
  return { found, collect };
}
