import { randomUUID } from 'node:crypto';
import type { Action, View } from '@hangman/engine';
import { seatPair } from '../../../../../scripts/harness/client.ts';
import { type OpenTable, OTHER, several } from './table.ts';
import { Wire } from './wire.ts';

interface Seats {
  judge: { code: string };
  suspect: { code: string };
}

/** In `auth`, this asks for changes only, as the web app does. */
export const CHANGES = { changes: true };

export async function connect(url: string, auth: object): Promise<Wire> {
  const wire = new Wire(url, '', { protocol: 1, ...auth }, /^42\["(view|change)"/);
  await wire.until();
  return wire;
}

export function viewOf(wire: Wire): View {
  return wire.state()[0] as View;
}

export async function command(wire: Wire, action: Action, round = viewOf(wire).round.number): Promise<void> {
  const answer = await wire.ask('command', { id: randomUUID(), round, ...action });
  if (!(answer as { ok: boolean }).ok) throw new Error(`A move was refused: ${JSON.stringify(answer)}`);
}

function tablesWith(seat: (url: string) => Promise<Seats>, asked: object = {}): OpenTable {
  return async ([near = '', far = near], spectators) => {
    const seats = await seat(near);
    const { code } = seats.judge;
    const players = {
      judge: await connect(near, { ...seats.judge, ...asked }),
      suspect: await connect(far, { ...seats.suspect, ...asked }),
    };
    const watching = await several(spectators, (index) =>
      connect(index % 2 ? far : near, { code, ...asked }),
    );
    const wires = [players.judge, players.suspect, ...watching];
    let { version } = viewOf(players.suspect);
    return {
      async send(by, action, round) {
        const wanted = ++version;
        const seen = players[OTHER[by]].until(([view]) => (view as View).version >= wanted);
        await command(players[by], action, round);
        return seen;
      },
      boards: () => wires.map((wire) => viewOf(wire).round.board),
      close() {
        for (const wire of wires) wire.close();
      },
    };
  };
}

export const openHangman = tablesWith(seatPair);
export const openChanges = tablesWith(seatPair, CHANGES);

/** The bare server speaks the same protocol, but believes what a client says of its role. */
export const openBare = tablesWith(async () => {
  const code = randomUUID().slice(0, 13);
  return { judge: { code, role: 'judge' }, suspect: { code, role: 'suspect' } };
});
