import { onTestFinished, vi } from 'vitest';
import { openTable } from '../../engine/test/table.ts';
import { createStore, openSession } from '../src/index.ts';
import { LocalRoom } from '../src/local.ts';

/** Lets everything that is under way finish, and this much time pass. */
export const pass = (seconds = 0) => vi.advanceTimersByTimeAsync(seconds * 1000);

/** A local room on a clock that the test moves. */
export async function openRoom(role, settings = {}, phrases = undefined, plan = {}) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const table = await openTable(role, settings, phrases, plan);
  const local = new LocalRoom(table.room, { ...table.world, now: Date.now });

  /** A screen whose line the test can cut. Screens given the same bookmarks are tabs of one browser. */
  async function open(seat = undefined, bookmarks = createStore([]), options = {}) {
    let listener;
    let connection;
    const line = { up: true, answersToLose: 0, sent: [] };
    const transport = (given) => {
      listener = given;
      connection = local.transport(seat)(listener);
      return {
        ...connection,
        close: () => connection.close(),
        async command(command) {
          line.sent.push(command);
          const answer = line.refusal
            ? { ok: false, error: line.refusal }
            : await connection.command(command);
          if (line.answersToLose-- > 0) throw new Error('No answer');
          return answer;
        },
      };
    };
    const session = openSession({ code: 'TEST', transport, bookmarks, ...options });
    await pass();
    return {
      ...session,
      line,
      bookmarks,
      tell: (view) => listener.view(view),
      now: () => session.state.get(),
      async guess(letters) {
        for (const letter of letters) await session.act({ type: 'guess', letter });
      },
      async cut() {
        connection.close();
        await pass();
        listener.offline();
      },
      async mend() {
        connection = local.transport(seat)(listener);
        await pass();
      },
    };
  }

  const join = async (name, more = {}) => local.join({ name, tokenHash: name, ...more });
  return { local, open, join };
}

/** A judge who has set the phrase, and a suspect. */
export async function openDuel(phrase, settings = {}) {
  const room = await openRoom('judge', settings);
  const judge = await room.open(1);
  const suspect = await room.open(await room.join('Ben'));
  await judge.send({ type: 'setPhrase', phrase });
  return { ...room, judge, suspect };
}
