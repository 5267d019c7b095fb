import type { Room } from '../../stored/room.ts';
import { type Settings, teacherJudges } from '../../stored/settings.ts';
import { isBeforeFirstPhrase } from '../state/phases.ts';
import { CREATOR, judgeOf, seatOf, withSeat } from '../state/seats.ts';
import { duel, party } from './friends.ts';
import type { Mode } from './mode.ts';

/** Unless the judge's role goes round, the teacher judges or looks on, and is never left a pupil. */
function reseatTeacher(room: Room, before: Settings): Room {
  const role = seatOf(room, CREATOR)?.role;
  const tookTurns = role === 'suspect' && before.judge === 'human' && before.swap;
  if (room.settings.judge !== 'human') {
    const watches = role === 'judge' || tookTurns;
    return party.afterSettingsChange(
      watches ? withSeat(room, CREATOR, { role: 'spectator', waiting: undefined }) : room,
      before,
    );
  }
  if (before.judge === 'human' && !(tookTurns && !room.settings.swap)) return room;
  const pupil = judgeOf(room);
  const freed = pupil ? withSeat(room, pupil.id, { role: 'suspect' }) : room;
  return withSeat(freed, CREATOR, { role: 'judge', waiting: undefined });
}

const judgeCompetes = (settings: Settings) => !teacherJudges(settings);

/** A teacher, who stays host whatever happens, and their pupils. */
export const classroom: Mode = {
  ...party,
  hostPassesOn: false,
  waitsForInviter: false,
  judgeCompetes,
  // A teacher who judges every round must not come back to find a pupil in that seat.
  afterCreatorLeaves: (room, creator) =>
    creator.role === 'judge' && !judgeCompetes(room.settings)
      ? withSeat(room, creator.id, { hasLeft: true })
      : party.afterCreatorLeaves(room, creator),
  afterSettingsChange: reseatTeacher,
  // Or the first pupil's guess would make latecomers of the rest.
  isGathering: (room) =>
    isBeforeFirstPhrase(room) && (room.settings.lobby || seatOf(room, CREATOR)?.role !== 'suspect'),
  leads: (room, seat) => (room.settings.suspects === 1 ? duel : party).leads(room, seat),
};
