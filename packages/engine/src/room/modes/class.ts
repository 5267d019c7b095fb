import { problem } from '../../common/refusals.ts';
import { judgingOf } from '../../round/judging.ts';
import type { Room } from '../../stored/room.ts';
import type { Settings } from '../../stored/settings.ts';
import { isBeforeFirstPhrase } from '../state/phases.ts';
import { CREATOR, isGone, judgeOf, seatOf, withSeat } from '../state/seats.ts';
import { duel, party } from './friends.ts';
import type { Mode } from './mode.ts';

/** Unless the judge's role goes round, the teacher judges or looks on, and is never left a pupil. */
function reseatTeacher(room: Room, before: Settings): Room {
  const role = seatOf(room, CREATOR)?.role;
  const hadSeat = judgingOf(before).hasSeat;
  const tookTurns = role === 'suspect' && hadSeat && before.swap;
  if (!judgingOf(room.settings).hasSeat) {
    const watches = role === 'judge' || tookTurns;
    return party.afterSettingsChange(
      watches ? withSeat(room, CREATOR, { role: 'spectator', waiting: undefined }) : room,
      before,
    );
  }
  if (hadSeat && !(tookTurns && !room.settings.swap)) return room;
  const pupil = judgeOf(room);
  const freed = pupil ? withSeat(room, pupil.id, { role: 'suspect' }) : room;
  return withSeat(freed, CREATOR, { role: 'judge', waiting: undefined });
}

/** A teacher who keeps the judge's seat is in no contest with the class. */
const judgeCompetes = ({ swap }: Settings) => swap;

/** Or whoever found the code of an unstarted class would be dealt the teacher's own list. */
const waitsForTeacher = (room: Room) =>
  room.source.own && isBeforeFirstPhrase(room) && isGone(seatOf(room, CREATOR));

const TEACHER_ONLY = problem('not_host');

/** A teacher, who stays host whatever happens, and their pupils. */
export const classroom: Mode = {
  ...party,
  name: 'class',
  traits: { ...party.traits, taught: true },
  isLesson: () => true,
  hostPassesOn: false,
  hurriesHost: false,
  isUnhurried: () => false,
  waitsForInviter: false,
  leads: (room, seat) => party.leads(room, seat) && !waitsForTeacher(room),
  // Pupils may finish a match by themselves, but another, or endless play, would deal them all the teacher's list.
  refusesNext: ({ settings }, { id }, matchIsOver) =>
    id !== CREATOR && (matchIsOver || settings.rounds === 0) ? TEACHER_ONLY : undefined,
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
};

/** A class of one, whose pupil sets the pace. */
export const tutorial: Mode = {
  ...classroom,
  traits: { ...classroom.traits, followsHost: undefined },
  leads: (room, seat) => duel.leads(room, seat) && !waitsForTeacher(room),
  refusesNext: (room, seat, matchIsOver) =>
    matchIsOver || isGone(seatOf(room, CREATOR)) ? classroom.refusesNext(room, seat, matchIsOver) : undefined,
};
