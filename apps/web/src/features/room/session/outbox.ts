import type { Action, Command } from '@hangman/engine';
import { type Answer, PASSING_CODES } from '@hangman/protocol';
import { RETRY_MS, type RoomSocket } from './socket.ts';

const SILENCE_MS = 4000;

// Over plain http there is no crypto.randomUUID.
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join('-');

/**
 * Sends commands one at a time, each until it is answered, so none is lost and none overtakes another.
 * The server applies an id only once.
 */
export function createOutbox(socket: RoomSocket, onChange: (pending: Command[]) => void) {
  const queue: { command: Command; settle(answer: Answer): void }[] = [];
  let sending = false;
  const report = () => onChange(queue.map(({ command }) => command));

  function sendNext() {
    const [first] = queue;
    if (!first || sending || !socket.connected) return;
    sending = true;
    const { engine } = socket.io;
    socket.timeout(SILENCE_MS).emit('command', first.command, (silence, answer) => {
      sending = false;
      if (silence || (!answer.ok && PASSING_CODES.includes(answer.error.code))) {
        // A dead connection can look alive for a long time. Closing it brings a fresh one.
        if (silence) engine.close();
        setTimeout(sendNext, RETRY_MS);
        return;
      }
      queue.shift();
      report();
      first.settle(answer);
      sendNext();
    });
  }

  socket.on('connect', sendNext);
  return (action: Action, round: number) =>
    new Promise<Answer>((settle) => {
      queue.push({ command: { ...action, id: newId(), round }, settle });
      report();
      sendNext();
    });
}
