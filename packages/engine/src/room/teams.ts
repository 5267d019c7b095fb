import type { Random } from '../common/random.ts';
import { refusal } from '../common/refusals.ts';
import { applies } from '../settings/rules.ts';
import type { Room } from '../stored/room.ts';
import type { Seat } from '../stored/seat.ts';
import { modeOf } from './modes/modes.ts';
import { withSeat } from './state/seats.ts';

/** How many teams there are. Outside a race everyone is on one side already. */
export const teamCount = ({ settings }: Room) => (applies('teams', settings) ? settings.teams : 0);

function contestants(room: Room): Seat[] {
  const judgeCompetes = modeOf(room).judgeCompetes(room.settings);
  return room.seats.filter(({ role }) => role === 'suspect' || (role === 'judge' && judgeCompetes));
}

/** Puts whoever has no team in the smallest. Only a change of seats or settings calls for it. */
export function fillTeams(room: Room): Room {
  const count = teamCount(room);
  if (count === 0) return room;
  const seats = contestants(room);
  const sizes = Array.from(
    { length: count },
    (_, index) => seats.filter(({ team }) => team === index + 1).length,
  );
  let next = room;
  for (const { id, team } of seats) {
    if (team && team <= count) continue;
    const smallest = Math.min(...sizes);
    const index = sizes.indexOf(smallest);
    sizes[index] = smallest + 1;
    next = withSeat(next, id, { team: index + 1 });
  }
  return next;
}

/** Deals everyone into the teams anew, evenly and at random. */
export function dealTeams(room: Room, random: Random): Room {
  const count = teamCount(room);
  if (count === 0) return room;
  const order = contestants(room)
    .map(({ id }) => ({ id, lot: random() }))
    .sort((a, b) => a.lot - b.lot);
  return order.reduce((next, { id }, index) => withSeat(next, id, { team: (index % count) + 1 }), room);
}

export function setTeam(room: Room, player: number, team: number): Room {
  if (!contestants(room).some(({ id }) => id === player)) throw refusal('unknown_player');
  if (team < 1 || team > teamCount(room)) throw refusal('no_such_team', teamCount(room));
  return withSeat(room, player, { team });
}
