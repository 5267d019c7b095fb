import { Client, type Room } from 'colyseus.js';
import { type OpenTable, OTHER, several } from './table.ts';

type Joined = Room<{ version: number; board: string }>;

/** The moment at which a viewer has a version. */
function until(room: Joined, version: number): Promise<number> {
  return new Promise((resolve) => {
    function look(): void {
      if (!(room.state?.version >= version)) return void room.onStateChange.once(look);
      resolve(performance.now());
    }
    look();
  });
}

async function entered(joining: Promise<Joined>): Promise<Joined> {
  const room = await joining;
  await until(room, 1);
  return room;
}

export const openColyseus: OpenTable = async ([url = ''], spectators) => {
  const client = new Client(url.slice(0, -1));
  const judge = await entered(client.create('hangman', { role: 'judge' }));
  const join = (options: object) => entered(client.joinById(judge.roomId, options));
  const players = { judge, suspect: await join({ role: 'suspect' }) };
  const rooms = [judge, players.suspect, ...(await several(spectators, () => join({})))];
  let version = 1;
  return {
    send(by, action) {
      players[by].send('command', action);
      return until(players[OTHER[by]], ++version);
    },
    boards: () => rooms.map(({ state }) => state.board),
    close() {
      for (const room of rooms) void room.leave(false);
    },
  };
};
