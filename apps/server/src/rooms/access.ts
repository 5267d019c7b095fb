import { CREATOR, modeOf, type Room, type Seat, seatOf, takesWatchers } from '@hangman/engine';
import { refusal } from '../platform/refusals.ts';
import { hashOf } from '../platform/secrets.ts';

export function seatWith(room: Room, token: string | undefined): Seat | undefined {
  const tokenHash = token && hashOf(token);
  return tokenHash ? room.seats.find((seat) => seat.tokenHash === tokenHash) : undefined;
}

/** Made from what never leaves the server, so there is nothing to store, and it tells nothing of a token. */
export function projectorPassOf(room: Room): string {
  return hashOf(`projector ${seatOf(room, CREATOR)?.tokenHash}`);
}

export function isProjectorPass(room: Room, pass: string | undefined): boolean {
  // Hashed, so that the time which the comparison takes tells nothing.
  return pass !== undefined && !modeOf(room).confidential && hashOf(pass) === hashOf(projectorPassOf(room));
}

/** Whether this is a token or pass of the room, if only the token of a request for a seat. */
export function isSecretOf(room: Room, secret: string | undefined): boolean {
  if (secret === undefined) return false;
  const tokenHash = hashOf(secret);
  return (
    [...room.seats, ...(room.requests ?? [])].some((each) => each.tokenHash === tokenHash) ||
    isProjectorPass(room, secret)
  );
}

/** Refuses someone without a seat, where the room is closed to them. */
export function checkMayWatch(room: Room, pass: string | undefined): void {
  if (!takesWatchers(room) && !isProjectorPass(room, pass)) throw refusal('no_watchers');
}
