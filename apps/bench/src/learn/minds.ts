// Two ways of forgetting, neither of which is the scheduler's own. Times are in seconds.

export const DAY = 86_400;

/** How one word fares in one head. */
export interface Trace {
  /** The chance of recalling it. */
  chance(now: number): number;
  /** It is seen, on a board or as a spelling's result. */
  see(now: number, recalled: boolean): void;
}

/** `ease` is from -1 for the hardest word to 1 for the easiest. */
export type Mind = (ease: number) => Trace;

/** The half-life grows most with a recall that was hard, and a failure halves it. */
const halfLife: Mind = (ease) => {
  const first = 1.5 * DAY * 2 ** ease;
  let [life, seen] = [first, -Infinity];
  const chance = (now: number) => 2 ** ((seen - now) / life);
  return {
    chance,
    see(now, recalled) {
      life = recalled ? life * (1 + 6 * (1 - chance(now))) : Math.max(first, life / 2);
      seen = now;
    },
  };
};

/** After Pavlik and Anderson (2005): each sight fades by a power law, the faster if the word was fresh in mind. */
const activation: Mind = (ease) => {
  const sights: { at: number; decay: number }[] = [];
  // Time between days counts for less than time at work.
  const felt = (now: number) => Math.floor(now / DAY) * DAY * 0.025 + (now % DAY);
  const strength = (now: number) =>
    sights.reduce((sum, { at, decay }) => sum + Math.max(1, felt(now) - at) ** -decay, 0);
  return {
    chance: (now) => 1 / (1 + Math.exp((-0.704 - Math.log(strength(now)) - 0.3 * ease) / 0.255)),
    see: (now) => void sights.push({ at: felt(now), decay: 0.217 * strength(now) + 0.177 }),
  };
};

export const MINDS = { 'Half-life': halfLife, Activation: activation };
