import type { GameView } from '@hangman/engine';
import { listNameOf, personName } from '../../../lib/names.ts';
import { DEVICE_TOKEN, type SavedSeat } from '../../../lib/seats.ts';
import { friends } from '../../../locales/friends.ts';
import { text } from '../../../locales/index.ts';

const words = friends.games;

function amongOthers({ otherCount, score, move, ...game }: GameView): string {
  const others = game.others.map((name) => personName(name));
  const [name] = others;
  if (!score || !name) return (move === 'yours' ? words.yourMoveWith : words.with)(others, otherCount);
  if (!move) return words.against(name, score);
  return move === 'yours' ? words.yourMoveAgainst(name, score) : words.waitingFor(name, score);
}

/** What tells a game from the others in the list. */
export function lineOf({ code, token, game }: SavedSeat): string {
  if (!game) return text.room.title(code);
  if (game.puzzle) return text.game.puzzle(game.puzzle);
  if (game.sharedScreen) return words.oneScreen;
  if (game.otherCount > 0) return amongOthers(game);
  if (game.computer) return game.score ? words.againstComputer(game.score) : words.withComputer;
  if (!game.solo) return words.alone;
  const list = listNameOf({ id: game.list, name: game.listName });
  return token === DEVICE_TOKEN ? text.offline.label(list) : words.solo(list);
}

export const needsYou = ({ game }: SavedSeat) =>
  game?.move === 'yours' || Boolean(game?.asking || game?.unread);

/** Games that wait for this person, then those that wait for another, then the rest: each the newest first. */
export function inOrder(seats: SavedSeat[]): SavedSeat[] {
  const rank = (seat: SavedSeat) => (needsYou(seat) ? 0 : seat.game?.move ? 1 : 2);
  return seats.filter(({ game }) => game !== null).sort((a, b) => rank(a) - rank(b));
}
