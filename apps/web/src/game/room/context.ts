import type { RoomState, Session, Shown } from '@hangman/client';
import { offers } from '@hangman/client';
import type { ActionType, View } from '@hangman/engine';
import { createContext, use } from 'react';
import { awaitsVerdict } from './reading.ts';

/** A room that has been heard from. */
export type OpenRoom = RoomState & Shown & { live: View };

export const isOpen = (state: RoomState): state is OpenRoom => state.view !== undefined;

/** The room has gone on to a later round than the one on this screen. */
export const isBehind = ({ view, live }: OpenRoom) => live.round.number > view.round.number;

export const isVeiled = (room: OpenRoom) => awaitsVerdict(room.view) && !isBehind(room);

export const RoomContext = createContext<(OpenRoom & { session: Session }) | undefined>(undefined);

export function useRoom() {
  const room = use(RoomContext);
  if (!room) throw new Error('useRoom needs a <Connected> above it');
  return {
    ...room,
    can: (type: ActionType) => offers(room.live, type),
    sending: (type: ActionType) => room.pending.some((command) => command.type === type),
  };
}
