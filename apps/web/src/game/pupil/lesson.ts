import { api } from '../../lib/api.ts';
import { holdRoom, type SavedPupil } from '../../lib/pupils.ts';
import { navigate } from '../../lib/router.ts';
import { enterRoom, seatIn } from '../../lib/seats.ts';

async function teachesIn(code: string): Promise<boolean> {
  const token = seatIn(code)?.token;
  if (!token) return false;
  const { games } = await api('POST games', { body: { seats: [{ code, token }] } });
  return games.some(({ teaching }) => teaching);
}

/** Takes a pupil to their own seat in their class's lesson. */
export async function joinLesson(code: string, pupil: SavedPupil, options?: { replace: boolean }) {
  // A browser has one seat in a room, and a teacher who tries a card must not lose theirs.
  if (await teachesIn(code)) return navigate(`r/${code}`, options);
  const seat = await api('POST rooms/:code/pupils', { code, key: pupil.code });
  holdRoom(code);
  enterRoom(seat, options);
}
