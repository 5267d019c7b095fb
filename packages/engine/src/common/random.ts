/** Gives numbers in [0, 1). */
export type Random = () => number;

/** A repeatable generator (sfc32). Its state is 128 bits, so past draws do not give away a long seed. */
export function seededRandom(seed: string): Random {
  let [a, b, c, d] = [0x9e3779b9, 0x243f6a88, 0xb7e15162, 1];
  const random = () => {
    const sum = (a + b + d) | 0;
    d = (d + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return (sum >>> 0) / 2 ** 32;
  };
  for (let index = 0; index < seed.length; index++) {
    a ^= seed.charCodeAt(index);
    random();
    random();
  }
  for (let warmUp = 0; warmUp < 16; warmUp++) random();
  return random;
}
