import type { RoomState } from '@hangman/client';
import { ownResult } from '@hangman/client';
import { recordSolo } from '../../lib/record.ts';
import { forgetSeat, keepSeat, seatIn } from '../../lib/seats.ts';
import { isSolo } from './reading.ts';
import { roomLabel } from './wording.ts';

const SEAT_GONE = ['unknown_room', 'unknown_token', 'unseated'];

/** Keeps what the home page shows in step with a room in which this browser has a seat. */
export function remember(code: string, token: string, { view, live, closed, farewell }: RoomState) {
  const seat = seatIn(code);
  // Another tab may have taken a new seat in the same room.
  if (seat?.token !== token) return;
  if (SEAT_GONE.includes(closed?.code ?? '')) return forgetSeat(code);
  if (farewell) {
    // The creator's token stays good, and a room with other people in it may want its host back.
    const returns = farewell.you.id === farewell.creator && !isSolo(farewell);
    if (!returns) forgetSeat(code);
    return;
  }
  if (live && seat.label !== roomLabel(live)) keepSeat({ ...seat, label: roomLabel(live) });
  const result = view && isSolo(view) && ownResult(view);
  if (result) recordSolo(`${code} ${view.round.number}`, result.outcome === 'won');
}
