import { createStore } from '@hangman/client';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Keyrings } from '../../server/src/keyrings/keyrings.ts';
import { linkKeyring } from '../src/lib/keyring/linking.ts';
import { agreedOn, mergedEntries } from '../src/lib/keyring/merging.ts';
import { merged, tallyOf } from '../src/lib/tallies.ts';

/** Three browsers, and the server's own rules over a table in memory. */
function threeDevices() {
  const rows = new Map();
  const keyrings = new Keyrings({
    load: async (secret) => rows.has(secret) && { keyring: rows.get(secret) },
    insert: async (secret, keyring) => rows.set(secret, keyring),
    replace: async (secret, { keyring: before }, after) =>
      rows.get(secret) === before && rows.set(secret, after),
  });
  let count = 0;
  const devices = [0, 1, 2].map(() => {
    const state = createStore({ kept: false, items: [], unsent: [] });
    const asking =
      (method) =>
      async (...given) => {
        if (!device.online) throw new Error('offline');
        return structuredClone(await keyrings[method](...structuredClone(given)));
      };
    const server = { create: asking('create'), read: asking('read'), change: asking('change') };
    const link = linkKeyring(state, server, () => ++count);
    const device = {
      ...link,
      online: true,
      keys: () =>
        state
          .get()
          .items.map(({ id }) => id)
          .sort(),
      isNew: () => !state.get().secret && state.get().items.length === 0,
      put: (id) => link.put({ kind: 'list', id, data: ++count }),
      drop: (id) => link.drop({ kind: 'list', id }),
    };
    return device;
  });
  async function settle() {
    for (const device of devices) device.online = true;
    for (const device of [...devices, ...devices]) await device.sync();
  }
  return { devices, settle, rows };
}

const who = fc.nat(2);
const steps = (...kinds) => fc.array(fc.oneof(...kinds), { maxLength: 30, size: 'max' });
const change = fc.tuple(fc.constantFrom('put', 'drop'), who, fc.constantFrom('a', 'b', 'c'));

test('over any puts, drops and joins on three devices, nobody loses a key that they did not delete', async () => {
  const other = fc.tuple(fc.constantFrom('join', 'link', 'cut', 'cut', 'sync'), who, who);
  await fc.assert(
    fc.asyncProperty(steps(change, other), async (script) => {
      const { devices, settle } = threeDevices();
      // Devices that have joined are one person from then on.
      const people = devices.map((_, person) => ({ person, owned: new Set(), deleted: new Set() }));
      const sameAs = (at) => people.filter(({ person }) => person === people[at].person);
      for (const [step, at, what] of script) {
        const device = devices[at];
        if (step === 'put') {
          if (!device.keys().includes(what)) people[at].owned.add(what);
          device.put(what);
        } else if (step === 'drop' && device.keys().includes(what)) {
          for (const { deleted } of sameAs(at)) deleted.add(what);
          device.drop(what);
        } else if (step === 'cut') device.online = !device.online;
        else if (step === 'link' && device.online) await device.secret();
        else if (step === 'join' && device.online && devices[what].online) {
          const secret = await devices[what].secret();
          // A device that brings nothing is only another of that person's.
          if (device.isNew()) for (const key of people[what].deleted) people[at].deleted.add(key);
          await device.join(secret);
          for (const each of sameAs(at)) each.person = people[what].person;
        }
        await device.sync().catch(() => {});
      }
      await settle();
      for (const [at, { owned, deleted, person }] of people.entries()) {
        expect(devices[at].keys()).toEqual(
          expect.arrayContaining([...owned].filter((key) => !deleted.has(key))),
        );
        expect(devices[at].keys()).toEqual(
          devices[people.findIndex((each) => each.person === person)].keys(),
        );
      }
    }),
    { numRuns: 1000 },
  );
});

test('a key that a colleague took off a shared computer stays the owner’s', async () => {
  const { devices, settle } = threeDevices();
  const [own, shared] = devices;
  own.put('a');
  shared.put('a');
  shared.drop('a');
  await shared.join(await own.secret());
  await settle();
  expect([own.keys(), shared.keys()]).toEqual([['a'], ['a']]);
});

test('a deletion reaches every device, also one that slept through a join', async () => {
  const { devices, settle } = threeDevices();
  const [home, school, asleep] = devices;
  for (const key of 'abc') home.put(key);
  await asleep.join(await home.secret());
  home.drop('a');
  await home.join(await school.secret());
  await school.sync();
  school.drop('b');
  await settle();
  expect(devices.map((device) => device.keys())).toEqual([['c'], ['c'], ['c']]);
});

test('a key that a restored backup lacks is put back', async () => {
  const { devices, settle, rows } = threeDevices();
  const [home, school] = devices;
  const secret = await home.secret();
  const backup = rows.get(secret);
  home.put('a');
  await settle();
  rows.set(secret, backup);
  await settle();
  await school.join(secret);
  expect([home.keys(), school.keys()]).toEqual([['a'], ['a']]);
});

test('carried lists come to agree, and keep every entry that nobody removed', () => {
  fc.assert(
    fc.property(steps(change, fc.tuple(fc.constant('meet'), who)), (script) => {
      let link = [];
      const devices = [0, 1, 2].map(() => ({ own: [], agreed: {} }));
      const [furthest, removed] = [new Map(), new Set()];
      function meet(device) {
        link = mergedEntries(device.own, link, device.agreed, ({ round }) => round);
        Object.assign(device, { own: link, agreed: agreedOn(link) });
      }
      for (const [round, [step, at, id]] of script.entries()) {
        const device = devices[at];
        const others = device.own.filter((entry) => entry.id !== id);
        if (step === 'meet') meet(device);
        else device.own = step === 'put' ? [{ id, round }, ...others] : others;
        if (step === 'put') furthest.set(id, round);
        if (step === 'drop') removed.add(id);
      }
      for (const device of [...devices, ...devices]) meet(device);
      for (const { own } of devices) expect(agreedOn(own)).toEqual(agreedOn(link));
      for (const [id, round] of furthest) if (!removed.has(id)) expect(link).toContainEqual({ id, round });
    }),
    { numRuns: 1000 },
  );
});

test('three devices’ records count each round once, wherever it was seen and whenever they meet', () => {
  fc.assert(
    fc.property(steps(fc.tuple(fc.constantFrom('play', 'meet'), who, fc.nat(7))), (script) => {
      const link = new Map();
      const records = [0, 1, 2].map(() => ({
        ...{ wins: 0, losses: 0, counted: [], won: [], streak: 0, best: 0, at: 0 },
        ...{ underWay: '', elsewhere: [], brought: { wins: 0, losses: 0 } },
      }));
      function meet(at) {
        records[at] = merged(`${at}`, records[at], [...link.values()]);
        link.set(at, tallyOf(`${at}`, records[at]));
      }
      const played = new Set();
      for (const [step, at, number] of script) {
        const [record, round] = [records[at], `X ${number}`];
        if (step === 'meet') meet(at);
        else if (![record, ...record.elsewhere].some(({ counted }) => counted.includes(round))) {
          played.add(number);
          record.counted = [round, ...record.counted];
          if (number % 2) Object.assign(record, { wins: record.wins + 1, won: [round, ...record.won] });
          else record.losses++;
        }
      }
      for (const at of [0, 1, 2, 0, 1, 2]) meet(at);
      const wins = [...played].filter((number) => number % 2).length;
      for (const record of records) expect(record).toMatchObject({ wins, losses: played.size - wins });
    }),
    { numRuns: 1000 },
  );
});
