import type { Room } from '../../stored/room.ts';
import { type Settings, teacherJudges } from '../../stored/settings.ts';
import { isBeforeFirstPhrase } from '../state/phases.ts';
import { CREATOR, judgeOf, seatOf, withSeat } from '../state/seats.ts';
import { duel, party } from './friends.ts';
import type { Mode } from './mode.ts';

/** The teacher judges or looks on, and is never made a pupil. */
function reseatTeacher(room: Room): Room {
  if (room.settings.judge === 'human') return withSeat(room, CREATOR, { role: 'judge', waiting: undefined });
  if (judgeOf(room)?.id === CREATOR) return withSeat(room, CREATOR, { role: 'spectator' });
  return party.afterJudgeChanges(room);
}

const judgeCompetes = (settings: Settings) => !teacherJudges(settings);

/** A teacher, who stays host whatever happens, and their pupils. */
export const classroom: Mode = {
  ...party,
  hostPassesOn: false,
  judgeCompetes,
  // A teacher who judges every round must not come back to find a pupil in that seat.
  afterCreatorLeaves: (room, creator) =>
    creator.role === 'judge' && !judgeCompetes(room.settings)
      ? withSeat(room, creator.id, { hasLeft: true })
      : party.afterCreatorLeaves(room, creator),
  afterJudgeChanges: reseatTeacher,
  // Or the first pupil's guess would make latecomers of the rest.
  isGathering: (room) =>
    isBeforeFirstPhrase(room) && (room.settings.lobby || seatOf(room, CREATOR)?.role !== 'suspect'),
  leads: (room, seat) => (room.settings.suspects === 1 ? duel : party).leads(room, seat),
};
