import { type Alphabet, answerOf, type Cell, lettersOf, spell } from '@hangman/engine';
import { addTo } from './collections.ts';

/**
 * The phrases of one shape. Each is stored as its replies: for every key in it, a number that stands for
 * what guessing that key would open (which places, and written how). The low byte of a reply is its key.
 */
export interface ReplyTable {
  alphabet: Alphabet;
  phrases: string[];
  /** The replies of phrase `n` lie from `starts[n]` up to `starts[n + 1]`. */
  starts: Int32Array;
  replies: Int32Array;
  /** The phrases that give each reply. */
  givers: Map<number, number[]>;
  numbering: Numbering;
}

/** Phrases of a table, by their index. */
export type Candidates = readonly number[];

/** The reply of a phrase that lacks the key. */
export const MISS = 0;
export const KEY_BITS = 0xff;
const UNHEARD = -1;

/** A trie: each node is a reply, and each edge opens one more place. */
interface Numbering {
  edges: Map<number, number>[];
  forms: Map<string, number>;
}

function extend({ edges, forms }: Numbering, node: number, place: number, shown: string, learn: boolean) {
  if (learn && !forms.has(shown)) forms.set(shown, forms.size);
  const edge = ((forms.get(shown) ?? UNHEARD) << 12) + place;
  const next = edges[node]?.get(edge);
  if (next !== undefined || !learn) return next ?? UNHEARD;
  edges[node]?.set(edge, edges.length);
  return edges.push(new Map()) - 1;
}

function repliesOf(cells: readonly Cell[], keys: string, numbering: Numbering, learn: boolean): number[] {
  const seen: number[] = [];
  const nodes: number[] = [];
  cells.forEach(({ key, shown }, place) => {
    if (!key) return;
    const index = keys.indexOf(key);
    const known = seen.indexOf(index);
    const slot = known < 0 ? seen.push(index) - 1 : known;
    nodes[slot] = extend(numbering, nodes[slot] ?? 0, place, shown, learn);
  });
  return seen.map((key, slot) => ((nodes[slot] ?? 0) << 8) | key);
}

/** Indexes phrases of one shape. Those that would look the same on a board are kept once. */
export function createReplyTable(written: readonly string[], alphabet: Alphabet): ReplyTable {
  const numbering: Numbering = { edges: [new Map()], forms: new Map() };
  const phrases: string[] = [];
  const starts = [0];
  const replies: number[] = [];
  const givers = new Map<number, number[]>();
  const identities = new Set<string>();
  for (const phrase of written) {
    const own = repliesOf(spell(phrase, alphabet), alphabet.keys, numbering, true);
    const identity = own.join();
    if (identities.has(identity)) continue;
    identities.add(identity);
    for (const reply of own) addTo(givers, reply, phrases.length);
    phrases.push(phrase);
    starts.push(replies.push(...own));
  }
  return {
    alphabet,
    phrases,
    starts: Int32Array.from(starts),
    replies: Int32Array.from(replies),
    givers,
    numbering,
  };
}

export function replyTo({ starts, replies }: ReplyTable, phrase: number, key: number): number {
  for (let at = starts[phrase] ?? 0, end = starts[phrase + 1] ?? 0; at < end; at++) {
    const reply = replies[at] ?? MISS;
    if ((reply & KEY_BITS) === key) return reply;
  }
  return MISS;
}

/** The replies that a board shows. One that no phrase of the table gives is negative. */
export function repliesShown(table: ReplyTable, cells: readonly Cell[]): number[] {
  return repliesOf(cells, table.alphabet.keys, table.numbering, false);
}

/** The phrases that would show these cells once the `tried` keys have been guessed. */
export function fitting(table: ReplyTable, cells: readonly Cell[], tried: readonly number[]): Candidates {
  const shown = repliesShown(table, cells);
  const [fewest] = shown.map((reply) => table.givers.get(reply) ?? []).sort((a, b) => a.length - b.length);
  const absent = tried.filter((key) => !shown.some((reply) => (reply & KEY_BITS) === key));
  return (fewest ?? table.phrases.map((_, index) => index)).filter(
    (phrase) =>
      shown.every((reply) => replyTo(table, phrase, reply & KEY_BITS) === reply) &&
      absent.every((key) => replyTo(table, phrase, key) === MISS),
  );
}

/** The candidates that none of these whole-phrase guesses would solve. */
export function without(table: ReplyTable, candidates: Candidates, guesses: readonly string[]): Candidates {
  const { alphabet, phrases } = table;
  return guesses.reduce((left, guess) => {
    const answer = answerOf(guess, alphabet);
    const keys = [...lettersOf(guess, alphabet)].map((letter) => alphabet.keys.indexOf(letter));
    return left.filter(
      (phrase) =>
        keys.some((key) => replyTo(table, phrase, key) === MISS) ||
        answerOf(phrases[phrase] ?? '', alphabet) !== answer,
    );
  }, candidates);
}
