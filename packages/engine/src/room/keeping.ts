import type { Room } from '../stored/room.ts';
import { isMatchOver } from './match.ts';
import { modeOf } from './modes/modes.ts';

export const keepingOf = (room: Room) => modeOf(room).keeping(room, isMatchOver(room));
