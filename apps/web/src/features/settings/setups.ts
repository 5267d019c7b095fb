import { CLASS_SETTINGS, DEFAULT_SETTINGS, LIMITS, type Role, type Settings } from '@hangman/engine';
import type { Seating } from '@hangman/protocol';
import { api } from '../../lib/api.ts';
import { placeFor } from '../../lib/list-places.ts';
import { enterRoom } from '../../lib/seats.ts';
import { stored } from '../../lib/storage.ts';
import { text } from '../../locales/index.ts';
import { playerName } from '../../ui/NameField.tsx';

/** What a new room is made from. */
export type Setup = Settings & { role: Role };

// Both are matches, so that they end on a podium.
const RACE = { race: true, voting: false, clock: 0, judge: 'file' } as const;

/** A race for a group of friends, to lay over a room's setup. */
export const FRIENDS_RACE = { ...RACE, role: 'suspect', suspects: 12, rounds: 5 } satisfies Partial<Setup>;

/** The same for a class. */
const CLASS_RACE = {
  ...RACE,
  role: 'spectator',
  suspects: LIMITS.racers,
  rounds: 10,
  watchers: 'untilLocked',
} satisfies Partial<Setup>;

export const FIRST_SETUPS = {
  solo: { ...DEFAULT_SETTINGS, role: 'suspect', judge: 'file' },
  room: { ...DEFAULT_SETTINGS, role: 'judge' },
  class: { ...DEFAULT_SETTINGS, ...CLASS_SETTINGS, ...CLASS_RACE },
  screen: { ...DEFAULT_SETTINGS, role: 'judge', oneScreen: true, chat: false },
} satisfies Record<string, Setup>;

export type Mode = keyof typeof FIRST_SETUPS;

function remembered(mode: Mode) {
  const name = `setup-${mode}`;
  const saved = stored<Partial<Setup>>(name, {});
  const setup = saved.get();
  // One that was saved before there were races keeps its turns or its votes, and the clock that it had for them.
  if (mode === 'class' && 'voting' in setup && !('race' in setup)) saved.set({ ...setup, race: false });
  return stored<Setup>(name, FIRST_SETUPS[mode]);
}

/** Each way to play remembers its own settings. */
export const setups = {
  solo: remembered('solo'),
  room: remembered('room'),
  class: remembered('class'),
  screen: remembered('screen'),
};

export async function startRoom({ role, ...settings }: Setup) {
  const name = playerName(settings.classroom ? text.common.teacher : undefined);
  // A list deals at once, and the creator would race alone.
  const lobby = settings.race && settings.judge !== 'human';
  enterRoom(
    await api<Seating>('rooms', {
      body: { name, role, settings: { ...settings, lobby }, from: placeFor(settings) },
    }),
  );
}
