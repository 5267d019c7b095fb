import type { View } from '@hangman/engine';
import type { ListSummary } from '@hangman/protocol';
import { text } from '../text/index.ts';

const lists = new Map(Object.entries(text.names.lists));

export const listNameOf = ({ name, group }: ListSummary) => (group !== 'own' && lists.get(name)) || name;

/** A view with the server's own names in the catalogue's words. */
export function renamed(view: View): View {
  const { players, listName, settings } = view;
  const isOwnList = settings.list === undefined;
  return {
    ...view,
    players: players.map((player) => (player.computer ? { ...player, name: text.names.computer } : player)),
    listName: (!isOwnList && lists.get(listName)) || listName,
  };
}
