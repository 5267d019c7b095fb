import { CLASS_SETTINGS, DEFAULT_SETTINGS, type Role, type Settings } from '@hangman/engine';
import type { Seating } from '@hangman/protocol';
import { api } from '../../lib/api.ts';
import { placeFor } from '../../lib/list-places.ts';
import { enterRoom } from '../../lib/seats.ts';
import { stored } from '../../lib/storage.ts';
import { text } from '../../locales/index.ts';
import { playerName } from '../../ui/NameField.tsx';

/** What a new room is made from. */
export type Setup = Settings & { role: Role };

export const FIRST_SETUPS = {
  solo: { ...DEFAULT_SETTINGS, role: 'suspect', judge: 'file' },
  room: { ...DEFAULT_SETTINGS, role: 'judge' },
  class: { ...DEFAULT_SETTINGS, ...CLASS_SETTINGS, role: 'spectator', judge: 'file', voting: true },
  screen: { ...DEFAULT_SETTINGS, role: 'judge', oneScreen: true, chat: false },
} satisfies Record<string, Setup>;

export type Mode = keyof typeof FIRST_SETUPS;

const remembered = (mode: Mode) => stored<Setup>(`setup-${mode}`, FIRST_SETUPS[mode]);

/** Each way to play remembers its own settings. */
export const setups = {
  solo: remembered('solo'),
  room: remembered('room'),
  class: remembered('class'),
  screen: remembered('screen'),
};

export async function startRoom({ role, ...settings }: Setup) {
  const name = playerName(settings.classroom ? text.common.teacher : undefined);
  enterRoom(await api<Seating>('rooms', { body: { name, role, settings, from: placeFor(settings) } }));
}
