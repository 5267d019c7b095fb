import type { SavedSetup, Value } from './items.ts';

/** Gives what is stored under a name, or `usual` in place of what is missing or damaged. */
export type Read = <T>(name: string, usual: T) => T;

/** Gives the values to store, by name. It knows old data by its shape, and gives nothing where there is none. */
type Upgrade = (read: Read) => Record<string, unknown>;

/** Format 1 kept its lists' keys under a name of their own, the newest first. */
const listsToKeyring: Upgrade = (read) => {
  const lists = read<{ id: string }[]>('lists', []);
  if (lists.length === 0) return {};
  const keyring = read<Value<'keyring'>>('keyring', { kept: false, items: [], unsent: [] });
  const added = lists
    .filter((list) => !keyring.items.some(({ kind, id }) => kind === 'list' && id === list.id))
    .map((data) => ({ kind: 'list', id: data.id, data }));
  return { keyring: { ...keyring, items: [...keyring.items, ...added.reverse()] }, lists: [] };
};

/** Format 1 had one setup for a room of any size. */
const roomSetupBySize: Upgrade = (read) => {
  const setup = read<SavedSetup>('setup-room', {});
  if (!setup.role) return {};
  if (Number(setup.suspects) > 1) return { 'setup-group': setup, 'setup-room': {} };
  return { 'setup-duel': { ...setup, suspects: setup.judge === 'human' ? 1 : 2 }, 'setup-room': {} };
};

/** Format 1 had no races, so a group or a class keeps its turns or its votes. */
const setupsBeforeRaces: Upgrade = (read) =>
  Object.fromEntries(
    ['setup-group', 'setup-class'].flatMap((name) => {
      const setup = read<SavedSetup>(name, {});
      return 'voting' in setup && !('race' in setup) ? [[name, { ...setup, race: false }]] : [];
    }),
  );

/** Format 2 carried seats alone, and noted only the ids of those that both sides had. */
const sharedToAgreed: Upgrade = (read) => {
  const { shared, ...carrying } = read('carrying', { shared: [] as string[] });
  if (shared.length === 0) return {};
  const seats = shared.map((id) => {
    const [code, token] = String(id).split(' ');
    return [id, JSON.stringify({ id, code, token })];
  });
  return { carrying: { ...carrying, agreed: { seat: Object.fromEntries(seats) } } };
};

/** Format 2 had no lives, and Relaxed still has none. */
const relaxedBeforeRuns: Upgrade = (read) => {
  const setup = read<SavedSetup>('setup-solo', {});
  const relaxed = setup.misses === 10 && setup.hints && setup.judge === 'file';
  return relaxed && !('lives' in setup) ? { 'setup-solo': { ...setup, lives: 0 } } : {};
};

const TRAITS: Record<string, object> = { solo: { solo: true }, oneScreen: { sharedScreen: true } };

/** Format 2 knew a game by its mode's name alone, and no server describes one that is played on this device. */
const gamesBeforeTraits: Upgrade = (read) => {
  const before = read<Value<'seats'>>('seats', []);
  const seats = before.map((seat) =>
    seat?.game ? { ...seat, game: { ...seat.game, ...TRAITS[seat.game.mode] } } : seat,
  );
  return JSON.stringify(seats) === JSON.stringify(before) ? {} : { seats };
};

/** In order. They run at every start, since a tab of an older release may have written since the last. */
export const UPGRADES = [
  listsToKeyring,
  roomSetupBySize,
  setupsBeforeRaces,
  sharedToAgreed,
  relaxedBeforeRuns,
  gamesBeforeTraits,
];
