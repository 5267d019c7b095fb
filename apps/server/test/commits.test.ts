import { applyCommand } from '@hangman/engine';
import { expect, onTestFinished, test } from 'vitest';
import { seatSuspects } from '../../../packages/engine/test/table.ts';
import { openDatabase } from '../src/platform/database/open.ts';
import { Rooms } from '../src/rooms/rooms.ts';
import { RoomStore } from '../src/rooms/store.ts';
import { describeStores } from './stores.ts';

/** A stored race for "cat" between seats 2 and 3, with a feature that notes each version in a table of its own. */
async function openRace(location) {
  const db = await openDatabase(location);
  onTestFinished(() => db.close());
  await db.write(['CREATE TABLE noted (version INTEGER, unlocked INTEGER CHECK (unlocked = 1))']);
  const note = (room, before) =>
    before ? [['INSERT INTO noted VALUES (?, ?)', room.version, Number(!room.locked)]] : [];
  const store = new RoomStore(db, [note]);
  const { room, world } = await seatSuspects(2, 'cat', { race: true, swap: false });
  await store.insert(room);
  const shown = [];
  const listener = {
    changed: ({ version }) => shown.push(version - room.version),
    written() {},
    rewound() {},
  };
  const rooms = new Rooms(store, listener, 100);
  let ids = 0;
  return {
    ...{ rooms, store, shown },
    send(seat, type, fields = {}) {
      const command = { id: `${ids++}`, round: 1, type, ...fields };
      return rooms.change('TEST', (latest) => applyCommand(latest, seat, command, world));
    },
    noted: async () =>
      (await db.read('SELECT version FROM noted ORDER BY version')).map(
        ({ version }) => version - room.version,
      ),
  };
}

const codesOf = async (answers) =>
  (await Promise.allSettled(answers)).map(({ status, reason }) => reason?.code ?? reason?.message ?? status);

describeStores((database) => {
  test('waiting commands share a commit, in which each is shown, noted and answered for itself', async () => {
    const { rooms, store, shown, send, noted } = await openRace(await database());
    const codes = await codesOf([
      rooms.read('TEST'),
      send(2, 'guess', { letter: 'c' }),
      send(2, 'guess', { letter: 'c' }),
      rooms.change('TEST', () => Promise.reject(new Error('a fault'))),
      send(2, 'solve', { phrase: 'cat' }),
      send(1, 'endRound'),
      send(1, 'next'),
      send(1, 'setPhrase', { round: 2, phrase: 'dog' }),
      send(1, 'endRound', { round: 2 }),
    ]);
    expect(codes).toEqual([
      'fulfilled',
      'fulfilled',
      'already_tried',
      'a fault',
      ...Array(5).fill('fulfilled'),
    ]);
    expect(shown).toEqual([0, 1, 2, 3, 4, 5, 6]);
    expect(await noted()).toEqual([1, 2, 3, 4, 5, 6]);
    expect((await store.rounds('TEST', 1, 2)).map(({ round }) => [round.phrase, round.outcome])).toEqual([
      ['dog', 'lost'],
      ['cat', 'won'],
    ]);
    // The first job has its commit to itself, as nothing was waiting then.
    expect((await store.load('TEST')).revision).toBe(2);
  });

  test('a command that cannot be stored fails alone', async () => {
    const { rooms, store, shown, send, noted } = await openRace(await database());
    const codes = await codesOf([
      rooms.read('TEST'),
      send(2, 'guess', { letter: 'c' }),
      send(1, 'lock', { locked: true }),
      send(3, 'guess', { letter: 'a' }),
    ]);
    expect(codes).toEqual(['fulfilled', 'fulfilled', 'unavailable', 'fulfilled']);
    expect([shown, await noted()]).toEqual([
      [0, 1, 2],
      [1, 2],
    ]);
    expect((await store.load('TEST')).room).toMatchObject({ round: { boards: { 2: ['C'], 3: ['A'] } } });
  });

  test('a quick command is not kept waiting by a slow one behind it, which is worked out only once', async () => {
    const { rooms, store, send } = await openRace(await database());
    void rooms.read('TEST');
    const quick = send(2, 'guess', { letter: 'c' });
    let runs = 0;
    await rooms.change('TEST', async (room) => {
      runs++;
      await quick;
      return { ...room, lastLeaver: 3 };
    });
    expect(runs).toBe(1);
    expect((await store.load('TEST')).room).toMatchObject({
      lastLeaver: 3,
      round: { boards: { 2: ['C'] } },
    });
  });

  test('commands that lose to another node are applied to what it wrote', async () => {
    const { rooms, store, send } = await openRace(await database());
    rooms.retain('TEST');
    await rooms.read('TEST');
    const stored = await store.load('TEST');
    await store.save(stored, [{ ...stored.room, lastLeaver: 3 }]);
    await Promise.all([...'cxy'].map((letter) => send(2, 'guess', { letter })));
    expect((await store.load('TEST')).room).toMatchObject({
      lastLeaver: 3,
      round: { boards: { 2: ['C', 'X', 'Y'] } },
    });
  });
});
