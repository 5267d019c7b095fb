import { type Random, seededRandom } from '@hangman/engine';
import {
  dueAmong,
  type Memory,
  newLeft,
  remember,
  sittingOf,
} from '../../../server/src/learners/schedule.ts';
import { DAY, type Mind, type Trace } from './minds.ts';

const SECONDS = { board: 25, right: 8, wrong: 12 };
/** The words that are dealt together at random, as in a short piece of homework. */
const BATCH = 10;

export interface Course {
  words: number;
  days: number;
  mind: Mind;
  seed: string;
}

/** Someone who plays, and forgets. */
class Learner {
  readonly traces: Trace[];
  readonly random: Random;
  now = 0;

  constructor({ words, mind, seed }: Course) {
    this.random = seededRandom(seed);
    this.traces = Array.from({ length: words }, () => mind(2 * this.random() - 1));
  }

  board(word: Trace): void {
    word.see(this.now, this.random() < word.chance(this.now));
    this.now += SECONDS.board;
  }

  spell(word: Trace): boolean {
    const right = this.random() < word.chance(this.now);
    word.see(this.now, right);
    this.now += right ? SECONDS.right : SECONDS.wrong;
    return right;
  }

  shuffled<T>(items: T[]): T[] {
    const drawn = items.map((item) => ({ item, lot: this.random() }));
    return drawn.sort((a, b) => a.lot - b.lot).map(({ item }) => item);
  }

  /** The share of the list that they would recall on a day. */
  recall(day: number): number {
    return this.traces.reduce((sum, word) => sum + word.chance(day * DAY), 0) / this.traces.length;
  }
}

/** Does up to so many sittings a day, as the server would deal them. */
export function learn(course: Course, sittings: number) {
  const learner = new Learner(course);
  const memories = new Map<Trace, Memory>();
  const seconds: number[] = [];
  for (let day = 0; day < course.days; day++) {
    learner.now = day * DAY;
    for (let done = 0; done < sittings; done++) {
      const met = [...memories].map(([entry, memory]) => ({ entry, memory }));
      const unmet = learner.traces.filter((word) => !memories.has(word));
      const words = sittingOf(dueAmong(met, day), unmet.slice(0, newLeft([...memories.values()], day)));
      if (words.length === 0) break;
      for (const { entry, board } of words) if (board) learner.board(entry);
      for (const { entry } of learner.shuffled(words))
        memories.set(
          entry,
          remember(memories.get(entry), { day, practice: true, spelled: learner.spell(entry) }),
        );
    }
    seconds.push(learner.now - day * DAY);
  }
  return { seconds, met: memories.size, recalled: learner.recall(course.days) };
}

/** Goes through a shuffled deck again and again, for so many seconds each day. It gives the share recalled. */
export function dealAtRandom(course: Course, seconds: number[], steps: ('board' | 'spell')[]): number {
  const learner = new Learner(course);
  const moves: (() => unknown)[] = [];
  function deal() {
    const deck = learner.shuffled(learner.traces);
    while (deck.length > 0) {
      const batch = deck.splice(0, BATCH);
      for (const step of steps) moves.push(...batch.map((word) => () => learner[step](word)));
    }
  }
  for (const [day, allowed] of seconds.entries()) {
    learner.now = day * DAY;
    while (learner.now < day * DAY + allowed) {
      if (moves.length === 0) deal();
      moves.shift()?.();
    }
  }
  return learner.recall(course.days);
}
