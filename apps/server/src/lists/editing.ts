import {
  type Alphabet,
  alphabetOf,
  type Entry,
  identityOf,
  LIMITS,
  readPhrase,
  readText,
  tidy,
  unwrap,
} from '@hangman/engine';
import { type EntryPage, type EntrySearch, type ListChange, OWN_LISTS } from '@hangman/protocol';
import { readWritten } from '@hangman/words';
import { refusal } from '../platform/refusals.ts';

function readTyped(typed: Entry, alphabet: Alphabet): Entry {
  const phrase = unwrap(readPhrase(typed.phrase, alphabet));
  // As in an import, a clue that contains its phrase is kept, and the game withholds it.
  const clue = unwrap(readText(typed.clue ?? '', 'clue', LIMITS.clue));
  const category = unwrap(readText(typed.category ?? '', 'category', LIMITS.clue));
  const also = (typed.also ?? []).map((other) => unwrap(readPhrase(other, alphabet)));
  const note = unwrap(readText(typed.note ?? '', 'clue', LIMITS.clue));
  return {
    phrase,
    ...(also.length > 0 && { also }),
    ...(note && { note }),
    ...(clue && { clue }),
    ...(category && { category }),
  };
}

function checkPlayable(entries: readonly Entry[], alphabet: Alphabet): void {
  const count = entries.filter(({ phrase }) => !readPhrase(phrase, alphabet).ok).length;
  if (count > 0) throw refusal('foreign_letter.entries', count, alphabet.language.code);
}

/** The entries with their alternatives and notes read. One that would then be another's duplicate stays whole. */
function reread(entries: readonly Entry[], language: string): Entry[] {
  let taken: Set<string> | undefined;
  return entries.map((entry) => {
    const read = entry.also || entry.note ? entry : readWritten(entry.phrase, Boolean(entry.clue));
    if (read.phrase === entry.phrase) return entry;
    taken ??= new Set(entries.map(({ phrase }) => identityOf(phrase, language)));
    const identity = identityOf(read.phrase, language);
    const playable = [read.phrase, ...(read.also ?? [])].every(
      (each) => readPhrase(each, alphabetOf(language)).ok,
    );
    if (!playable || taken.has(identity)) return entry;
    taken.add(identity);
    return { ...entry, ...read };
  });
}

/** The entries after a change. Removing what is already gone is no fault, so a removal can be sent again. */
export function applyChange(before: readonly Entry[], was: string, change: ListChange): Entry[] {
  const { language = was, remove = [], replace, add = [] } = change;
  const alphabet = alphabetOf(language);
  const identify = (typed: string) => identityOf(tidy(typed), language);
  const removed = new Set(remove.map(identify));
  const entries = before.filter(({ phrase }) => !removed.has(identityOf(phrase, language)));
  // An index of every entry would take more memory than a long list itself.
  const given = replace ? [replace, replace.by, ...add] : add;
  const named = new Set(given.map(({ phrase }) => identify(phrase)));
  const places = new Map<string, number>();
  for (const [place, { phrase }] of entries.entries()) {
    const identity = identityOf(phrase, language);
    if (named.has(identity)) places.set(identity, place);
  }

  function put(typed: Entry, place: number): void {
    const entry = readTyped(typed, alphabet);
    const identity = identify(entry.phrase);
    if (places.has(identity)) throw refusal('duplicate', entry.phrase);
    places.set(identity, place);
    entries[place] = entry;
  }

  if (replace) {
    const place = places.get(identify(replace.phrase));
    if (place === undefined) throw refusal('unknown_entry');
    places.delete(identify(replace.phrase));
    put(replace.by, place);
  }
  for (const entry of add) put(entry, entries.length);
  if (entries.length === 0) throw refusal('last_entry');
  if (language !== was) checkPlayable(entries, alphabet);
  return change.reread ? reread(entries, language) : entries;
}

/** Those of `more` that the list does not have yet. */
export function newAmong(more: readonly Entry[], entries: readonly Entry[], language: string): Entry[] {
  const known = new Set(entries.map(({ phrase }) => identityOf(phrase, language)));
  return more.filter(({ phrase }) => !known.has(identityOf(phrase, language)));
}

function searchable(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').replace(/[’ʼ]/g, "'").toLowerCase();
}

/** One page of the entries that contain the text, in any case and with any accents. An exact match comes first. */
export function pageOf(
  entries: readonly Entry[],
  language: string,
  { search, from: asked }: EntrySearch,
): EntryPage {
  const wanted = searchable(tidy(search));
  const [exact, others]: [Entry[], Entry[]] = [[], []];
  for (const entry of wanted ? entries : []) {
    const { phrase, also = [], note = '', clue = '', category = '' } = entry;
    const text = searchable([phrase, ...also, note, clue, category].join('\n'));
    if (text.includes(wanted)) (text.startsWith(`${wanted}\n`) ? exact : others).push(entry);
  }
  const found = wanted ? exact.concat(others) : entries;
  const lastPage = Math.max(0, Math.ceil(found.length / OWN_LISTS.page) - 1) * OWN_LISTS.page;
  const from = asked < found.length ? asked : lastPage;
  const read = reread(entries, language);
  const changed = entries.filter((entry, at) => entry !== read[at]);
  const rereadable = changed[0] && { count: changed.length, example: changed[0].phrase };
  return { found: found.length, from, entries: found.slice(from, from + OWN_LISTS.page), rereadable };
}
