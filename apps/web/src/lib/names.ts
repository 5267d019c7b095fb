import type { PlayerView, View } from '@hangman/engine';
import type { ListSummary } from '@hangman/protocol';
import { text } from '../text/index.ts';

const lists = new Map(Object.entries(text.names.lists));

export const listNameOf = ({ name, group }: ListSummary) => (group !== 'own' && lists.get(name)) || name;

const named = (player: PlayerView) => (player.computer ? { ...player, name: text.names.computer } : player);

/** A view with the server's own names in the catalogue's words. */
export function renamed(view: View): View {
  const { players, standings, listName, settings } = view;
  const isOwnList = settings.list === undefined;
  return {
    ...view,
    players: players.map(named),
    standings: standings?.map(named),
    listName: (!isOwnList && lists.get(listName)) || listName,
  };
}
