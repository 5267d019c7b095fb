import { LIMITS } from '../limits.ts';
import { refusal } from '../refusals.ts';
import { unwrap } from '../result.ts';
import { readText } from '../text.ts';
import type { ComputerLevel, Role, SeatRole } from './command.ts';
import { teacherJudges } from './settings.ts';
import {
  CREATOR,
  humanSuspects,
  isUnderWay,
  judgeOf,
  type Room,
  type Seat,
  seatOf,
  withSeat,
} from './state.ts';
import { checkManners, type World } from './world.ts';

export interface Newcomer {
  name: string;
  role?: Role;
  tokenHash: string;
}

/** The computer takes up no seat, so that it never keeps a person out. */
export function freeSeats(room: Room): SeatRole[] {
  const { judge, suspects, oneScreen } = room.settings;
  if (oneScreen || room.puzzle) return [];
  const free: SeatRole[] = [];
  if (humanSuspects(room).length < suspects) free.push('suspect');
  if (judge === 'human' && !judgeOf(room)) free.push('judge');
  return free;
}

export function readName(text: string): string {
  const name = unwrap(readText(text, 'name', LIMITS.name));
  if (!/[\p{L}\p{N}\p{S}\p{P}]/u.test(name)) throw refusal('no_name');
  return name;
}

/** Two Sams could not tell whose turn it is, so the second becomes "Sam 2". */
function distinctName(room: Room, name: string): string {
  let distinct = name;
  for (let count = 2; room.seats.some((seat) => seat.name === distinct); count++) {
    distinct = `${[...name].slice(0, LIMITS.name - 3).join('')} ${count}`;
  }
  return distinct;
}

function withNewSeat(room: Room, seat: Pick<Seat, 'name' | 'role' | 'presence'> & Partial<Seat>): Room {
  const name = distinctName(room, seat.name);
  const added = { id: room.nextSeat, wins: 0, losses: 0, points: 0, recent: [], nodes: [], ...seat, name };
  return { ...room, seats: [...room.seats, added], nextSeat: room.nextSeat + 1, left: undefined };
}

export function addSeat(room: Room, { name, role = 'spectator', tokenHash }: Newcomer, world: World): Room {
  const read = readName(name);
  checkManners(room, read, 'name', world);
  return withNewSeat(room, { name: read, role, tokenHash, presence: 'dropped', droppedAt: world.now() });
}

function chooseSeat(room: Room, wanted: Role | undefined): SeatRole {
  const free = freeSeats(room);
  const role = free.find((each) => each === (wanted ?? each));
  if (role) return role;
  throw wanted && free.length > 0 ? refusal('no_free_seat.role', wanted) : refusal('no_free_seat');
}

export function withoutComputer(room: Room): Room {
  return { ...room, seats: room.seats.filter((seat) => !seat.computer) };
}

function takeSeat(room: Room, id: number, role: SeatRole): Room {
  const waiting = role === 'suspect' && isUnderWay(room) ? true : undefined;
  const seated = { ...withSeat(room, id, { role, waiting, left: undefined }), left: undefined };
  return role === 'suspect' && !waiting ? withoutComputer(seated) : seated;
}

export function seatNewcomer(room: Room, newcomer: Newcomer, world: World): Room {
  if (room.locked) throw refusal('locked');
  const role = chooseSeat(room, newcomer.role);
  return takeSeat(addSeat(room, { ...newcomer, role: 'spectator' }, world), room.nextSeat, role);
}

export function sit(room: Room, seat: Seat, role: SeatRole): Room {
  return takeSeat(room, seat.id, chooseSeat(room, role));
}

/** The creator keeps a place as a spectator, to be host again on return. */
export function leave(room: Room, seat: Seat): Room {
  const left = seat.role === 'spectator' ? room.left : seat.name;
  if (seat.id !== CREATOR) return { ...room, left, seats: room.seats.filter(({ id }) => id !== seat.id) };
  // Nobody else can take over a puzzle or a shared screen, so it waits as it is.
  if (room.puzzle || room.settings.oneScreen) return room;
  // A teacher who judges every round must not come back to find a pupil in that seat.
  const keeps = seat.role === 'judge' && teacherJudges(room.settings);
  return {
    ...withSeat(room, CREATOR, { role: keeps ? 'judge' : 'spectator', left: true, waiting: undefined }),
    left,
  };
}

export function remove(room: Room, id: number): Room {
  const seat = seatOf(room, id);
  if (!seat) throw refusal('unknown_player');
  if (id === CREATOR) throw refusal('creator_stays');
  return leave(room, seat);
}

export function seatComputer(room: Room, computer: ComputerLevel): Room {
  const seated = room.seats.find((seat) => seat.computer);
  if (seated) return withSeat(room, seated.id, { computer });
  return withNewSeat(room, { name: 'Computer', role: 'suspect', presence: 'here', computer });
}
