import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Room } from '@hangman/engine';

type Outcome = { room: Room } | { error: unknown };

/** A change that waits in a room's line. */
export interface PendingChange {
  apply(room: Room): Promise<Room>;
  resolve(room: Room): void;
  reject(error: unknown): void;
  /** It was in a commit that failed, perhaps through another's fault. */
  alone?: true;
  /** It was slow, and went on working while those before it were committed. */
  begun?: { on: Room; outcome: Promise<Outcome> };
}

async function outcomeOf(change: PendingChange, room: Room): Promise<Outcome> {
  try {
    return { room: await change.apply(room) };
  } catch (error) {
    return { error };
  }
}

/**
 * Applies each change to the room that the one before left, and stops short of one that has to wait, as for a
 * clever judge. `steps` are the rooms to store. `answer` settles the changes applied, and gives their number.
 */
export async function applyInOrder(
  changes: PendingChange[],
  first: Room,
): Promise<{ steps: Room[]; answer(): number }> {
  const steps: Room[] = [];
  const applied: [PendingChange, Outcome][] = [];
  for (const change of changes) {
    const room = steps.at(-1) ?? first;
    const coming = change.begun?.on === room ? change.begun.outcome : outcomeOf(change, room);
    const outcome = await (applied.length === 0 ? coming : Promise.race([coming, nextTurn(undefined)]));
    change.begun = outcome ? undefined : { on: room, outcome: coming };
    if (!outcome) break;
    applied.push([change, outcome]);
    if ('room' in outcome && outcome.room !== room) steps.push(outcome.room);
  }
  return {
    steps,
    answer() {
      for (const [change, outcome] of applied) {
        if ('room' in outcome) change.resolve(outcome.room);
        else change.reject(outcome.error);
      }
      return applied.length;
    },
  };
}
