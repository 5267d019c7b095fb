import { sum, zeros } from './collections.ts';
import { type Ngram, WORD_START } from './ngram.ts';

/** How well one explanation fits a board, and what it expects of each key. */
export interface Belief {
  /** The chance that it would have produced this board. */
  evidence: number;
  /** For each key, the chance of a hit. */
  chances: number[];
}

/** The states that the model may be in after some letters, with the chance of reaching each. */
interface Layer {
  states: number[];
  reach: number[];
  /** The steps that lead here, as triples: the slot before, the key, the slot in this layer. */
  steps: number[];
}

// Steps that carry less than this share of a layer's chance are dropped.
const FAINTEST = 1e-4;

function advance({ keys, chances, next, slots }: Ngram, from: Layer, choices: readonly number[]): Layer {
  const layer: Layer = { states: [], reach: [], steps: [] };
  const floor = choices.length > 1 ? sum(from.reach) * FAINTEST : 0;
  for (let before = 0; before < from.states.length; before++) {
    const row = (from.states[before] ?? 0) * (keys.length + 1);
    const reached = from.reach[before] ?? 0;
    for (const key of choices) {
      const chance = reached * (chances[row + key] ?? 0);
      if (chance <= floor) continue;
      const state = next[row + key] ?? 0;
      let slot = slots[state] ?? 0;
      if (layer.states[slot] !== state) {
        slot = layer.states.push(state) - 1;
        slots[state] = slot;
        layer.reach.push(0);
      }
      layer.reach[slot] = (layer.reach[slot] ?? 0) + chance;
      layer.steps.push(before, key, slot);
    }
  }
  return layer;
}

/** Weighs every way to fill a word's blanks with untried keys, by a forward and a backward sweep. */
export function weighSpellings(ngram: Ngram, word: string, untried: readonly number[]): Belief {
  const { keys, chances } = ngram;
  const width = keys.length + 1;
  let layer: Layer = { states: [WORD_START], reach: [1], steps: [] };
  const earlier: Layer[] = [];
  for (const letter of word) {
    earlier.push(layer);
    layer = advance(ngram, layer, letter === '_' ? untried : [keys.indexOf(letter)]);
  }
  let onward = layer.states.map((state) => chances[state * width + keys.length] ?? 0);
  const evidence = sum(onward.map((chance, slot) => chance * (layer.reach[slot] ?? 0)));
  const absent = zeros(keys.length).fill(1);
  for (const from of earlier.reverse()) {
    const here = zeros(keys.length);
    const fromOnward = zeros(from.states.length);
    const { steps } = layer;
    for (let at = 0; at < steps.length; at += 3) {
      const before = steps[at] ?? 0;
      const key = steps[at + 1] ?? 0;
      const step = chances[(from.states[before] ?? 0) * width + key] ?? 0;
      const chance = step * (onward[steps[at + 2] ?? 0] ?? 0);
      fromOnward[before] = (fromOnward[before] ?? 0) + chance;
      here[key] = (here[key] ?? 0) + chance * (from.reach[before] ?? 0);
    }
    for (const key of untried) absent[key] = (absent[key] ?? 1) * (1 - (here[key] ?? 0) / (evidence || 1));
    onward = fromOnward;
    layer = from;
  }
  return { evidence, chances: absent.map((chance) => 1 - chance) };
}
