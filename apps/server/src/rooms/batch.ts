import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Room } from '@hangman/engine';

type Outcome = { room: Room } | { error: unknown };

/** A change that waits in a room's line. */
export interface Job {
  apply(room: Room): Promise<Room>;
  resolve(room: Room): void;
  reject(error: unknown): void;
  /** It was in a commit that failed, perhaps through another's fault. */
  alone?: true;
  /** It was slow, and went on working while those before it were committed. */
  begun?: { on: Room; outcome: Promise<Outcome> };
}

async function outcomeOf(job: Job, room: Room): Promise<Outcome> {
  try {
    return { room: await job.apply(room) };
  } catch (error) {
    return { error };
  }
}

/**
 * Applies each job to the room that the one before left, and stops short of one that has to wait, as for a
 * clever judge. `steps` are the rooms to store. `answer` settles the jobs applied, and gives their number.
 */
export async function applyInOrder(jobs: Job[], first: Room): Promise<{ steps: Room[]; answer(): number }> {
  const steps: Room[] = [];
  const applied: [Job, Outcome][] = [];
  for (const job of jobs) {
    const room = steps.at(-1) ?? first;
    const coming = job.begun?.on === room ? job.begun.outcome : outcomeOf(job, room);
    const outcome = await (applied.length === 0 ? coming : Promise.race([coming, nextTurn(undefined)]));
    job.begun = outcome ? undefined : { on: room, outcome: coming };
    if (!outcome) break;
    applied.push([job, outcome]);
    if ('room' in outcome && outcome.room !== room) steps.push(outcome.room);
  }
  return {
    steps,
    answer() {
      for (const [job, outcome] of applied) {
        if ('room' in outcome) job.resolve(outcome.room);
        else job.reject(outcome.error);
      }
      return applied.length;
    },
  };
}
