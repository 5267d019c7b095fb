import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { seatSuspects } from '../../../packages/engine/test/table.ts';
import { openDatabase } from '../src/platform/database/open.ts';
import { RoomStore } from '../src/rooms/store.ts';
import { hasPostgres, startPostgres } from './postgres.ts';

describe.skipIf(!hasPostgres)('rooms that change together on PostgreSQL', () => {
  let postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.stop());

  async function openRooms(count) {
    const url = await postgres.database();
    const db = await openDatabase(url);
    onTestFinished(db.close);
    const store = new RoomStore(db, []);
    const { room } = await seatSuspects(2, 'cat');
    const codes = Array.from({ length: count }, (_, index) => `R${index}`);
    await Promise.all(codes.map((code) => store.insert({ ...room, code })));
    const load = () => Promise.all(codes.map((code) => store.load(code)));
    const save = (stored, change) => store.save(stored, [{ ...stored.room, ...change }]);
    return { url, db, load, save, rooms: await load() };
  }

  test('share commits, and each keeps its own text and timer', async () => {
    const { db, load, save, rooms } = await openRooms(150);
    const saved = await Promise.all(
      rooms.map((stored, index) =>
        save(stored, {
          source: { ...stored.room.source, listName: `${index}\n\r"\\{,}'?\0語😀` },
          round: { ...stored.room.round, deadline: index % 2 ? index : undefined },
        }),
      ),
    );
    expect(await load()).toEqual(saved);
    expect(saved.slice(0, 2)).toMatchObject([{ wakeAt: null }, { wakeAt: 1 }]);
    expect(await db.read('SELECT DISTINCT xmin::text FROM rooms')).toHaveLength(2);
  });

  test('are each stored only over the revision that was read', async () => {
    const { load, save, rooms } = await openRooms(3);
    const [stale, sound, contested] = rooms;
    const first = await save(stale, { lastLeaver: 9 });
    const [late, kept, ...rivals] = await Promise.all(
      [stale, sound, contested, contested].map((stored, index) => save(stored, { lastLeaver: index })),
    );
    expect(late).toBeUndefined();
    expect(await load()).toEqual([first, kept, ...rivals.filter(Boolean)]);
  });

  test('do not wait for one that is locked, which is stored once it is free', async () => {
    const { url, load, save, rooms } = await openRooms(3);
    const other = new pg.Client(url);
    await other.connect();
    onTestFinished(() => other.end());
    await other.query("BEGIN; SELECT 1 FROM rooms WHERE code = 'R0' FOR UPDATE");
    const [locked, ...free] = rooms.map((stored) => save(stored, { lastLeaver: 9 }));
    const saved = await Promise.all(free);
    expect(await load()).toEqual([rooms[0], ...saved]);
    await other.query('COMMIT');
    expect(await locked).toMatchObject({ revision: 2 });
    expect(await load()).toEqual([await locked, ...saved]);
  });
});
