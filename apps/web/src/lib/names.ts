import type { PlayerView, View } from '@hangman/engine';
import type { ListSummary } from '@hangman/protocol';
import { text } from '../locales/index.ts';

const lists = new Map(Object.entries(text.names.lists));

export const listNameOf = ({ name, group }: ListSummary) => (group !== 'own' && lists.get(name)) || name;

// Beside a person of its name, the computer has a number.
const computerFor = (name: string) => text.names.computer + (/ \d+$/.exec(name)?.[0] ?? '');

const named = (player: PlayerView) =>
  player.computer ? { ...player, name: computerFor(player.name) } : player;

function withMoverNamed({ round, players }: View): View['round'] {
  const mover = players.find(({ computer, name }) => computer && name === round.last?.by);
  return mover && round.last ? { ...round, last: { ...round.last, by: computerFor(mover.name) } } : round;
}

/** A view with the server's own names in the catalogue's words. */
export function renamed(view: View): View {
  const { players, standings, listName, settings } = view;
  const isOwnList = settings.list === undefined;
  return {
    ...view,
    round: withMoverNamed(view),
    players: players.map(named),
    standings: standings?.map(named),
    listName: (!isOwnList && lists.get(listName)) || listName,
  };
}
