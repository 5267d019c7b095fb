import { expect, test } from 'vitest';
import { describeStores, inDatabase } from './stores.ts';

const daily = (date) => ["INSERT INTO dailies VALUES ('en', ?, ?)", date, 'walnut'];

describeStores((database) => {
  test.each([
    ['breaks a constraint', daily('b')],
    ['is not sound SQL', ['INSERT INTO nowhere VALUES (1)']],
  ])('of writes made together, one that %s fails whole and alone', async (_, failing) => {
    await inDatabase(await database(), async (db) => {
      const outcomes = await Promise.allSettled([
        db.write(daily('a')),
        db.write(daily('b'), failing),
        db.write(['DELETE FROM dailies WHERE date = ?', 'never'], daily('c')),
        db.write(daily('d')),
      ]);
      expect(outcomes).toMatchObject([
        { value: true },
        { reason: { code: 'unavailable' } },
        { value: false },
        { value: true },
      ]);
      expect(await db.read('SELECT date FROM dailies ORDER BY date')).toEqual([{ date: 'a' }, { date: 'd' }]);
    });
  });
});
