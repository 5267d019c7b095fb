import type { View } from '@hangman/engine';
import type { ListSummary } from '@hangman/protocol';
import { text } from '../locales/index.ts';

const lists = new Map(Object.entries(text.names.lists));

export const listNameOf = ({ name, group }: Pick<ListSummary, 'name' | 'group'>) =>
  (group !== 'own' && lists.get(name)) || name;

// Beside a person of its name, the computer has a number.
const computerFor = (name: string) => text.names.computer + (/ \d+$/.exec(name)?.[0] ?? '');

const named = <Player extends { name: string; computer?: unknown }>(player: Player) =>
  player.computer ? { ...player, name: computerFor(player.name) } : player;

/** Renames the computer where only a name is given. */
const among = (players: { name: string; computer?: unknown }[] | undefined) => (given: string) =>
  players?.some(({ name, computer }) => computer && name === given) ? computerFor(given) : given;

function renamedRound({ round, players }: View): View['round'] {
  const { last, results, winners } = round;
  return {
    ...round,
    last: last?.by ? { ...last, by: among([...players, ...(results ?? [])])(last.by) } : last,
    results: results?.map(named),
    winners: winners?.map(among(results)),
  };
}

/** A view with the server's own names in the catalogue's words. */
export function renamed(view: View): View {
  const { players, standings, match, listName, settings } = view;
  const isOwnList = settings.list === undefined;
  return {
    ...view,
    round: renamedRound(view),
    match: match && { ...match, winners: match.winners?.map(among(standings)) },
    players: players.map(named),
    standings: standings?.map(named),
    listName: (!isOwnList && lists.get(listName)) || listName,
  };
}
