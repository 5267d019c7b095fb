import type { Room } from '@hangman/engine';
import { isSecret } from '../platform/secrets.ts';
import type { RoomRecorder } from './store.ts';

/** Only a judge that may dodge reads an own list again after the deal. */
function listInUse(room: Room | undefined) {
  const round = room?.round;
  return round?.status === 'guessing' && round.dodger && round.list && isSecret(round.list.id)
    ? round.list
    : undefined;
}

/** Notes which version of a list each room's running round needs, so that no other is kept for it. */
export const recordListUse: RoomRecorder = (room, before) => {
  const [was, is] = [listInUse(before), listInUse(room)];
  if (was?.id === is?.id && was?.version === is?.version) return [];
  if (!is) return [['DELETE FROM list_uses WHERE code = ?', room.code]];
  const sql = `INSERT INTO list_uses VALUES (?, ?, ?)
    ON CONFLICT (code) DO UPDATE SET list = excluded.list, version = excluded.version`;
  return [[sql, room.code, is.id, is.version]];
};
