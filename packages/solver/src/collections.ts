import type { Random } from '@hangman/engine';

export function addTo<K, T>(groups: Map<K, T[]>, key: K, item: T): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

export function zeros(length: number): number[] {
  return new Array<number>(length).fill(0);
}

/** The index at which a draw in [0, 1) lands, when each index has a stretch as long as its weight. */
export function drawIndex(weights: readonly number[], draw: number): number {
  let rest = draw * sum(weights);
  for (let index = 0; index < weights.length; index++) {
    rest -= weights[index] ?? 0;
    if (rest < 0) return index;
  }
  return weights.findLastIndex((weight) => weight > 0);
}

/** Up to `count` of the items, in random order. */
export function sample<T>(items: readonly T[], count: number, random: Random): T[] {
  const rest = [...items];
  const picked: T[] = [];
  while (picked.length < count && rest.length > 0) {
    const index = Math.floor(random() * rest.length);
    picked.push(rest[index] as T);
    rest[index] = rest.at(-1) as T;
    rest.pop();
  }
  return picked;
}
