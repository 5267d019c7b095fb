import { type Action, type Command, problem } from '@hangman/engine';
import { type Answer, PASSING_CODES } from '@hangman/protocol';
import { RETRY_MS } from './transport.ts';

// Over plain http there is no crypto.randomUUID.
export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join('-');

/**
 * Sends commands one at a time, each until it is answered, so none is lost and none overtakes another.
 * The room applies an id only once.
 */
export function createOutbox(
  send: (command: Command) => Promise<Answer>,
  onChange: (pending: Command[]) => void,
) {
  let queue: { command: Command; settle(answer: Answer): void }[] = [];
  let online = false;
  let sending = false;
  const report = () => onChange(queue.map(({ command }) => command));

  async function sendNext() {
    const [first] = queue;
    if (!first || sending || !online) return;
    sending = true;
    const answer = await send(first.command).catch(() => undefined);
    sending = false;
    if (!answer || (!answer.ok && PASSING_CODES.includes(answer.error.code))) {
      setTimeout(sendNext, RETRY_MS);
      return;
    }
    queue = queue.filter((each) => each !== first);
    report();
    first.settle(answer);
    void sendNext();
  }

  return {
    post: (action: Action, round: number) =>
      new Promise<Answer>((settle) => {
        queue.push({ command: { ...action, id: newId(), round }, settle });
        report();
        void sendNext();
      }),
    setOnline(now: boolean) {
      online = now;
      void sendNext();
    },
    /** Gives up what was meant for a room that has since gone back to this round. */
    discard(round: number) {
      const discarded = queue;
      queue = [];
      report();
      for (const { command, settle } of discarded)
        settle({ ok: false, error: problem('wrong_round', command.round, round) });
    },
  };
}
