import {
  applyCommand,
  applyTimers,
  createRoom,
  deal,
  joinRoom,
  seededRandom,
  viewsOf,
  wakeAt,
} from '../src/index.ts';

/** A room in a world that the test controls. Seats are numbered from 1 in the order they arrive. */
export async function openTable(role, settings = {}, phrases = ['cat', 'dog', 'owl'], plan = {}) {
  let now = 0;
  let commands = 0;
  const connected = new Set([1]);
  const describe = async ({ language }) => ({
    listName: 'Test',
    own: false,
    language: language ?? 'en',
    blind: false,
  });
  const world = {
    now: () => now,
    random: seededRandom('table'),
    isOffensive: (text) => text.includes('darn'),
    describe,
    deal: async (chosen, deck) => ({
      ...deal(
        deck,
        phrases.map((phrase) => (typeof phrase === 'string' ? { phrase } : phrase)),
        'test',
        'sequential',
      ),
      list: { id: 'test', version: '1' },
      source: await describe(chosen),
    }),
    dodge: async ({ round }) => ({ phrase: round.phrase }),
    guess: async ({ puzzle }) => ({
      kind: 'letter',
      letter: [...'CATDOGWL'].find((letter) => !(puzzle.board + puzzle.wrong).includes(letter)),
    }),
  };
  const creator = { name: 'P1', role, tokenHash: 'hash1' };
  const table = {
    world,
    room: await createRoom({ code: 'TEST', seed: 'seed', creator, settings, ...plan }, world),
    view: (seat = undefined) => viewsOf(table.room, now)(seat),
    round: () => table.view().round,
    player: (id) => table.view().players.find((player) => player.id === id),
    roles: () => table.view().players.map((player) => player.role),
    async tend() {
      const attendance = { node: 'n', seats: [...connected], liveNodes: new Set(['n']) };
      table.room = await applyTimers(table.room, attendance, world);
    },
    async join(wanted = undefined, name = `P${table.room.nextSeat}`) {
      const id = table.room.nextSeat;
      table.room = await joinRoom(table.room, { name, role: wanted, tokenHash: `hash${id}` }, world);
      await table.connect(id);
    },
    /** Someone who left comes back from the same browser. */
    async rejoin(id, wanted = undefined) {
      const newcomer = {
        name: `P${id}`,
        role: wanted,
        tokenHash: `again${id}`,
        formerTokenHash: `hash${id}`,
      };
      table.room = await joinRoom(table.room, newcomer, world);
      await table.connect(id);
    },
    async connect(seat) {
      connected.add(seat);
      await table.tend();
    },
    async drop(seat) {
      connected.delete(seat);
      await table.tend();
    },
    /** Wakes the room only when it has asked to be woken, as a server does. */
    async wait(seconds) {
      const end = now + seconds * 1000;
      for (let due = wakeAt(table.room); due <= end; due = wakeAt(table.room)) {
        now = Math.max(now, due);
        await table.tend();
      }
      now = end;
    },
    async act(seat, type, fields = {}) {
      const command = { id: `c${commands++}`, round: table.room.round.number, type, ...fields };
      table.room = await applyCommand(table.room, seat, command, world);
    },
    async guess(seat, letters) {
      for (const letter of letters) await table.act(seat, 'guess', { letter });
    },
    /** The code of the refusal, if there is one. */
    refusal: (seat, type, fields = {}) =>
      table.act(seat, type, fields).then(
        () => undefined,
        (error) => error.code ?? Promise.reject(error),
      ),
  };
  await table.tend();
  return table;
}

/** A human judge in seat 1 who has set the phrase, and the suspects in the seats after. */
export async function seatSuspects(count, phrase, settings = {}) {
  const table = await openTable('judge', { suspects: count, ...settings });
  for (let seated = 0; seated < count; seated++) await table.join();
  await table.act(1, 'setPhrase', { phrase });
  return table;
}
