import { randomUUID } from 'node:crypto';
import { type OpenTable, OTHER, several } from './table.ts';
import { Wire } from './wire.ts';

interface State {
  _stateID: number;
  G: { round: { board: string } };
}

const PLAYER_IDS = { judge: '0', suspect: '1' };

/** A `sync` wraps the state that an `update` sends as it is. */
function stateIn([, sent]: unknown[]): State {
  return (sent as { state?: State }).state ?? (sent as State);
}

async function connect(url: string, match: string, player?: string): Promise<Wire> {
  const wire = new Wire(url, '/hangman', {}, /^42\/hangman,\["(sync|update)"/);
  wire.joined = () => wire.emit('sync', match, player, undefined, 2);
  await wire.until();
  return wire;
}

export const openBoardgame: OpenTable = async ([url = ''], spectators) => {
  const match = randomUUID().slice(0, 13);
  const judge = await connect(url, match, PLAYER_IDS.judge);
  const players = { judge, suspect: await connect(url, match, PLAYER_IDS.suspect) };
  const wires = [judge, players.suspect, ...(await several(spectators, () => connect(url, match)))];
  let moves = 0;
  return {
    send(by, action) {
      const playerID = PLAYER_IDS[by];
      const move = { type: 'MAKE_MOVE', payload: { type: 'command', args: [action], playerID } };
      const before = moves++;
      players[by].emit('update', move, before, match, playerID);
      return players[OTHER[by]].until((args) => stateIn(args)._stateID > before);
    },
    boards: () => wires.map((wire) => stateIn(wire.state()).G.round.board),
    close() {
      for (const wire of wires) wire.close();
    },
  };
};
