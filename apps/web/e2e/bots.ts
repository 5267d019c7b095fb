import { randomUUID } from 'node:crypto';
import { joinRoom, openSocket } from '../../../scripts/harness/client.ts';

/** Seats a crowd that plays over bare sockets. Each has `solve(round, phrase)`, `guess(round, letter)` and `close()`. */
export async function seatBots(server, code, names) {
  const bots = [];
  for (const name of names) {
    const socket = openSocket(server.url, { ...(await joinRoom(server.url, code, name)), changes: true });
    await new Promise((resolve) => socket.once('view', resolve));
    const send = (command) => socket.emitWithAck('command', { id: randomUUID(), ...command });
    bots.push({
      solve: (round, phrase) => send({ type: 'solve', round, phrase }),
      guess: (round, letter) => send({ type: 'guess', round, letter }),
      close: () => socket.close(),
    });
  }
  return bots;
}
