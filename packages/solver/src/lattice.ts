import { ENDING_START, type Ngram, rowOf, SHORTEST_ENDING, WORD_START } from './ngram.ts';

/**
 * The likely ways to fill a word's blanks. A node is a state of the model after some letters; node 0 is the
 * start and the last is the end. Every step comes after all the steps that lead to its source.
 */
export interface Lattice {
  nodes: number;
  steps: number;
  /** By node: the model's state, and the chance of getting there. */
  state: Int32Array;
  reach: Float64Array;
  /** Room for a number by node, for whoever sweeps the lattice. */
  spare: Float64Array;
  /** By step. */
  source: Int32Array;
  target: Int32Array;
  key: Uint8Array;
  chance: Float64Array;
}

const NO_KEY = 0xff;
// Steps that carry less than this share of the chance at their place are dropped.
const FAINTEST = 5e-4;

/** A fresh start, and how likely it is just anywhere and (times the chance of that) where a word could end. */
interface Join {
  state: number;
  anywhere: number;
  atAnEnd: number;
}

// Rare words are often common ones with another word, or an ending, joined on.
const SHORTEST_PART = 3;
const JOINS = [
  { state: WORD_START, anywhere: 0.01, atAnEnd: 0.3, shortest: SHORTEST_PART },
  { state: ENDING_START, anywhere: 0.01, atAnEnd: 0.4, shortest: SHORTEST_ENDING },
];
const THE_END: Join = { state: WORD_START, anywhere: 0, atAnEnd: 1 };

function allocate(room: number): Lattice {
  return {
    nodes: 0,
    steps: 0,
    state: new Int32Array(room),
    reach: new Float64Array(room),
    spare: new Float64Array(room),
    source: new Int32Array(room),
    target: new Int32Array(room),
    key: new Uint8Array(room),
    chance: new Float64Array(room),
  };
}

// Allocating a lattice costs more than filling it, so one serves every word.
let lattice = allocate(0);

function addNode(state: number): number {
  lattice.state[lattice.nodes] = state;
  lattice.reach[lattice.nodes] = 0;
  return lattice.nodes++;
}

function addStep(source: number, target: number, key: number, chance: number): void {
  const step = lattice.steps++;
  lattice.source[step] = source;
  lattice.target[step] = target;
  lattice.key[step] = key;
  lattice.chance[step] = chance;
  lattice.reach[target] = (lattice.reach[target] ?? 0) + (lattice.reach[source] ?? 0) * chance;
}

/** Leads the nodes from `first` up to `last` to one new node. */
function addJoin(ngram: Ngram, first: number, last: number, join: Join): void {
  const joint = addNode(join.state);
  for (let node = first; node < last; node++) {
    const end = ngram.chances[rowOf(ngram, lattice.state[node] ?? 0) + ngram.keys.length] ?? 0;
    addStep(node, joint, NO_KEY, join.anywhere + join.atAnEnd * end);
  }
}

/** Extends the nodes from `first` on by one letter, and gives the first of the new nodes. */
function addLetter(ngram: Ngram, first: number, choices: readonly number[]): number {
  const { chances, next, nodeOf } = ngram;
  const { state, reach, nodes: last } = lattice;
  let floor = 0;
  if (choices.length > 1) for (let node = first; node < last; node++) floor += (reach[node] ?? 0) * FAINTEST;
  for (let node = first; node < last; node++) {
    const row = rowOf(ngram, state[node] ?? 0);
    const least = floor / (reach[node] ?? 0);
    for (let choice = 0; choice < choices.length; choice++) {
      const key = choices[choice] ?? 0;
      const chance = chances[row + key] ?? 0;
      if (!(chance > least)) continue;
      const after = next[row + key] ?? 0;
      let target = nodeOf[after] ?? 0;
      if (target < last || target >= lattice.nodes || state[target] !== after) {
        target = addNode(after);
        nodeOf[after] = target;
      }
      addStep(node, target, key, chance);
    }
  }
  return last;
}

/** The lattice of a word whose blanks hold untried keys. It lasts until the next call. */
export function buildLattice(ngram: Ngram, word: readonly string[], untried: readonly number[]): Lattice {
  // A letter takes at most 1 / FAINTEST steps plus one for each earlier join, and so does each join.
  const room = (1 + JOINS.length) * (word.length + 1) * (1 / FAINTEST + JOINS.length * word.length);
  if (lattice.key.length < room) lattice = allocate(Math.ceil(room));
  lattice.nodes = 0;
  lattice.steps = 0;
  let first = addNode(WORD_START);
  lattice.reach[first] = 1;
  word.forEach((letter, place) => {
    const last = lattice.nodes;
    for (const join of JOINS) {
      if (place >= SHORTEST_PART && word.length - place >= join.shortest) addJoin(ngram, first, last, join);
    }
    first = addLetter(ngram, first, letter === '_' ? untried : [ngram.keys.indexOf(letter)]);
  });
  addJoin(ngram, first, lattice.nodes, THE_END);
  return lattice;
}
