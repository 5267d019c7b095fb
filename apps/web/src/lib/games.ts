import { MOST_SEATS } from '@hangman/protocol';
import { api } from './api.ts';
import { setBadge } from './badge.ts';
import { type Ask, asks, DEVICE_TOKEN, keepSeat, movesDue, type SavedSeat, seats } from './seats.ts';

const MOST_ASKS = 10;

export const askIn = (code: string) => asks.get().find((ask) => ask.code === code);

export function keepAsk(code: string, asked: Omit<Ask, 'code'>) {
  asks.set([{ ...asked, code }, ...asks.get().filter((ask) => ask.code !== code)].slice(0, MOST_ASKS));
}

export const forgetAsk = (code: string) => asks.set(asks.get().filter((ask) => ask.code !== code));

/** Puts the number of games that wait for a move on the installed app's icon. */
export function showBadge() {
  void setBadge(movesDue(seats.get()));
}

async function askAboutGames() {
  const asked = [...asks.get(), ...seats.get()]
    .filter(({ token }) => token !== DEVICE_TOKEN)
    .slice(0, MOST_SEATS)
    .map(({ code, token }) => ({ code, token }));
  if (asked.length === 0) return;
  const { games } = await api('POST games', { body: { seats: asked } });
  const gameIn = (code: string) => games.find((game) => game.code === code) ?? null;
  const wasAsked = ({ code, token }: SavedSeat) =>
    asked.some((each) => each.code === code && each.token === token);
  for (const { code, token } of asks.get().filter(wasAsked)) {
    if (!gameIn(code)) continue;
    // With a seat there already, it is that seat's game.
    if (!seats.get().some((seat) => seat.code === code && seat.game !== null)) keepSeat({ code, token });
    forgetAsk(code);
  }
  const known = seats.get().map((seat) => (wasAsked(seat) ? { ...seat, game: gameIn(seat.code) } : seat));
  if (JSON.stringify(known) !== JSON.stringify(seats.get())) seats.set(known);
  showBadge();
}

let asking = Promise.resolve();

/** Asks how every game stands, and takes any seat that a host has added meanwhile. Calls take turns. */
export function refreshGames() {
  asking = asking.then(askAboutGames, askAboutGames);
  return asking;
}
