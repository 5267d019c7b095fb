import { randomUUID } from 'node:crypto';
import type { View } from '@hangman/engine';
import { seatPair } from '../../../../../scripts/harness/client.ts';
import { type OpenTable, OTHER, several } from './table.ts';
import { Wire } from './wire.ts';

interface Seats {
  judge: { code: string };
  suspect: { code: string };
}

async function connect(url: string, auth: object): Promise<Wire> {
  const wire = new Wire(url, '', { protocol: 1, ...auth }, /^42\["view"/);
  await wire.until();
  return wire;
}

function viewIn([view]: unknown[]): View {
  return view as View;
}

function tablesWith(seat: (url: string) => Promise<Seats>): OpenTable {
  return async ([near = '', far = near], spectators) => {
    const seats = await seat(near);
    const { code } = seats.judge;
    const players = { judge: await connect(near, seats.judge), suspect: await connect(far, seats.suspect) };
    const watching = await several(spectators, (index) => connect(index % 2 ? far : near, { code }));
    const wires = [players.judge, players.suspect, ...watching];
    let { version } = viewIn(players.suspect.state());
    return {
      async send(by, action, round) {
        const wanted = ++version;
        const seen = players[OTHER[by]].until((args) => viewIn(args).version >= wanted);
        const answer = await players[by].ask('command', { id: randomUUID(), round, ...action });
        if (!(answer as { ok: boolean }).ok) throw new Error(`A move was refused: ${JSON.stringify(answer)}`);
        return seen;
      },
      boards: () => wires.map((wire) => viewIn(wire.state()).round.board),
      close() {
        for (const wire of wires) wire.close();
      },
    };
  };
}

export const openHangman = tablesWith(seatPair);

/** The bare server speaks the same protocol, but believes what a client says of its role. */
export const openBare = tablesWith(async () => {
  const code = randomUUID().slice(0, 13);
  return { judge: { code, role: 'judge' }, suspect: { code, role: 'suspect' } };
});
