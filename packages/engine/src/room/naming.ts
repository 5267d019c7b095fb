import { dealtName } from '../common/looks.ts';
import type { Room } from '../stored/room.ts';
import { CREATOR, withPeople } from './state/seats.ts';

/** Names that were typed give way too, as one of them may be why the host asked. */
export function withNamesDealt(room: Room): Room {
  return withPeople(room, ({ id, computer }) =>
    id === CREATOR || computer ? undefined : { name: dealtName(id) },
  );
}
