import {
  type Alphabet,
  type Entry,
  givesAway,
  LIMITS,
  type Result,
  readPhrase,
  readText,
  reject,
} from '@hangman/engine';
import type { Candidate } from './candidates.ts';
import type { Skipped } from './reading.ts';
import { isFilled, type Job, noteLines } from './source.ts';

// Composing text can take more than linear time, so what is hopelessly long is not looked at.
const HOPELESS = 2000;
// UTF-8 that some program once read as Windows-1252: "Ã©" for "é".
const GARBLED = /\uFFFD|Ã[\u0080-\u009f¡-¿ŸœƒŒ‡‰„˜†]|â€|(?:[ÐÑ][\u0080-\u00bf]){2}/;

function read(text: string, what: string, limit: number, alphabet?: Alphabet): Result<string> {
  const trimmed = text.trim();
  if (trimmed.length > HOPELESS) return reject('too_long', `A ${what} can have at most ${limit} characters.`);
  if (GARBLED.test(trimmed))
    return reject('garbled', `A letter of the ${what} is garbled, as by a wrong encoding.`);
  return alphabet ? readPhrase(trimmed, alphabet) : readText(trimmed, what, limit);
}

/** What two spellings of one entry share. Accents count: `papa` is not `papá`. */
export function identityOf(phrase: string, language: string): string {
  const lower = language === 'tr' ? phrase.toLocaleLowerCase('tr') : phrase.toLowerCase();
  // Keeping the same string spares a large list a copy of itself.
  return lower === phrase ? phrase : lower;
}

/** Applies the game's rules to the candidates of one table after another. */
export function createCollector(alphabet: Alphabet) {
  const entries: Entry[] = [];
  const skipped: Skipped[] = [];
  const seen = new Map<string, number>();

  function collect(candidates: readonly Candidate[], job: Job, sheet?: string): void {
    const dropped = new Map<string, number[]>();
    const telltales: number[] = [];
    const last = { text: '', read: read('', 'category', LIMITS.clue) };
    const skip = (line: number, reason: string) =>
      skipped.push({ line, reason: sheet ? `Sheet "${sheet}": ${reason}` : reason });
    const keep = (result: Result<string>, line: number) => {
      if (result.ok) return result.value;
      dropped
        .set(result.error.message, dropped.get(result.error.message) ?? [])
        .get(result.error.message)
        ?.push(line);
      return '';
    };
    for (const { line, phrase: written, clue, category, problem } of candidates) {
      // A number or a bullet with nothing after it is a blank line.
      if (!problem && !isFilled(written)) continue;
      const phrase = problem ? reject('bad_row', problem) : read(written, 'phrase', LIMITS.phrase, alphabet);
      if (!phrase.ok) {
        skip(line, phrase.error.message);
        continue;
      }
      const identity = identityOf(phrase.value, alphabet.language.code);
      const earlier = seen.get(identity);
      if (earlier !== undefined) {
        skip(
          line,
          sheet ? 'It is a duplicate of an earlier entry.' : `It is a duplicate of line ${earlier}.`,
        );
        continue;
      }
      seen.set(identity, line);
      const entry: Entry = { phrase: phrase.value };
      const shown = clue && keep(read(clue, 'clue', LIMITS.clue), line);
      if (shown) entry.clue = shown;
      if (shown && givesAway(shown, entry.phrase, alphabet)) telltales.push(line);
      if (category && category !== last.text)
        Object.assign(last, { text: category, read: read(category, 'category', LIMITS.clue) });
      const group = category && keep(last.read, line);
      if (group) entry.category = group;
      entries.push(entry);
    }
    for (const [why, lines] of dropped)
      noteLines(job, lines, (where) => `${why} It was left off the entry on ${where}.`);
    noteLines(
      job,
      telltales,
      (where) => `The clue on ${where} contains its phrase, so the game will not show it.`,
    );
  }

  return { entries, skipped, collect };
}
