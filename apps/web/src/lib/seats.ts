import type { Seating } from '@hangman/protocol';
import { navigate } from './router.ts';
import { stored } from './storage.ts';

/** A room in which this browser holds a token. */
interface Seat extends Seating {
  /** What the home page calls the room. */
  label?: string;
}

const MOST_SEATS = 100;

/** The newest first. */
export const seats = stored<Seat[]>('seats', []);

/** Seats that were given up. Joining again with one's token brings back its score. */
const formerSeats = stored<Seating[]>('former-seats', []);

export const formerTokenIn = (code: string) => formerSeats.get().find((seat) => seat.code === code)?.token;

export function seatIn(code: string): Seat | undefined {
  return seats.get().find((seat) => seat.code === code);
}

/** In place of a token, for a game that is played on this device and that no server knows. */
export const DEVICE_TOKEN = 'device';

export const isOnDevice = (code: string) => seatIn(code)?.token === DEVICE_TOKEN;

export function keepSeat(seat: Seat) {
  seats.set([seat, ...seats.get().filter(({ code }) => code !== seat.code)].slice(0, MOST_SEATS));
}

export function forgetSeat(code: string) {
  seats.set(seats.get().filter((seat) => seat.code !== code));
}

/** Takes a seat off the home page, but keeps its token for a return. */
export function retireSeat({ code, token }: Seating) {
  const others = formerSeats.get().filter((seat) => seat.code !== code);
  formerSeats.set([{ code, token }, ...others].slice(0, MOST_SEATS));
  forgetSeat(code);
}

/** Remembers the token and opens the room. */
export function enterRoom(seating: Seating, options?: { replace: boolean }) {
  keepSeat({ ...seatIn(seating.code), ...seating });
  navigate(`r/${seating.code}`, options);
}
