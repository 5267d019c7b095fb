import { randomUUID } from 'node:crypto';
import { onlyMovers, seededRandom, viewPartsOf, viewsOf } from '@hangman/engine';
import { expect, onTestFinished, test } from 'vitest';
import { socketTransport } from '../../../packages/client/src/socket.ts';
import { seatSuspects } from '../../../packages/engine/test/table.ts';
import { isUrgent } from '../src/rooms/sockets/urgency.ts';
import { connect, eventually, host, join, post, startServer } from './client.ts';
import { startRelay } from './relay.ts';
import { describeStores, inDatabase } from './stores.ts';

const SEED = process.env.SEED ?? '1894';
const STEPS = 120;
const LETTERS = [...'bcdhjm'];
const WAYS = { turns: {}, vote: { voting: true }, race: { race: true, teams: 2 } };

/** The web app's own transport, which asks for changes. `shown` keeps every view that it rebuilt. */
async function follow({ url }, { code, token }) {
  const client = { shown: [], view: undefined };
  const ignore = () => {};
  const connection = socketTransport({ base: url, code, token })({
    view(view) {
      client.view = view;
      client.shown.push(view);
    },
    ...{ offline: ignore, closed: ignore, audience: ignore, chat: ignore, read: ignore, reaction: ignore },
  });
  onTestFinished(connection.close);
  await eventually(() => expect(client.view).toBeDefined());
  const act = (type, fields = {}) =>
    connection.command({ id: randomUUID(), type, round: client.view.round.number, ...fields });
  return Object.assign(client, { command: connection.command, act });
}

/** No two viewers are sent a clock at the same moment. */
const untimed = ({ round: { timeLeft, dealIn, ...round }, ...view }) => ({ ...view, round });

/** One room's random life. Each seat, and a spectator, has a client of each kind. */
async function live(nodes, store, way) {
  const random = seededRandom(`${SEED} ${way}`);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const first = await host(nodes[0], 'judge', {
    suspects: 4,
    misses: 2,
    rounds: 3,
    clock: 600,
    ...WAYS[way],
  });
  const { code } = first;
  const wholes = [first];
  for (const name of ['Ben', 'Cy', 'Di']) wholes.push(await join(nodes[0], code, name));
  wholes.push(await connect(nodes[0], { code }));

  let lossy = true;
  const pairs = [];
  for (const [index, whole] of wholes.entries()) {
    const luck = seededRandom(`${SEED} ${way} ${index}`);
    let connections = index;
    const relay = await startRelay({
      route: () => nodes[connections++ % nodes.length],
      passes: (event) => event !== 'change' || !lossy || luck() > 0.08,
    });
    pairs.push({ whole, relay, changes: await follow(relay, { code, token: whole.token }) });
  }
  const look = async () => {
    const [{ doc }] = await store.read('SELECT doc FROM rooms WHERE code = ?', code);
    return viewsOf(JSON.parse(doc), 0);
  };

  for (let step = 0; step < STEPS; step++) {
    const viewOf = await look();
    const options = pairs.flatMap((pair) =>
      viewOf(pair.whole.view.you.id)
        .you.can.filter((type) => ['setPhrase', 'guess', 'next', 'sit', 'forgive'].includes(type))
        .map((type) => ({ pair, type })),
    );
    const { pair, type } = pick(options);
    const command = {
      ...{ id: `${step}`, type, round: viewOf().round.number, role: pick(['judge', 'suspect']) },
      ...{ phrase: `${pick(LETTERS)}${pick(LETTERS)} ${pick(LETTERS)}`, letter: pick(LETTERS) },
    };
    const byChanges = random() < 0.5;
    if (random() < 0.05) pick(pairs).relay.links.at(-1).cut();
    await eventually(() => (byChanges ? pair.changes.command(command) : pair.whole.emit('command', command)));
  }
  // Only the change after it shows that one was lost.
  lossy = false;
  await eventually(async () => {
    const viewOf = await look();
    const { whole } = pairs.find((pair) => pair.whole.view.you.id === viewOf().host.id);
    await whole.act('lock', { locked: true });
  });
  return { pairs, look };
}

describeStores((database) => {
  test.each(Object.keys(WAYS))(
    'in %s, through lost changes, cuts, other nodes and new roles, changes rebuild the very views that are sent whole',
    async (way) => {
      const db = await database();
      const nodes = await Promise.all([1, 2].map(() => startServer(['--no-rate-limit'], { db })));
      await inDatabase(db, async (store) => {
        const { pairs, look } = await live(nodes, store, way);
        let compared = 0;
        for (const { whole, changes, relay } of pairs) {
          await eventually(async () => {
            const stored = untimed((await look())(whole.view.you.id));
            expect([whole.view, changes.view].map(untimed)).toEqual([stored, stored]);
          });
          // The whole-view clients keep every seat present, so a version has one view.
          const byVersion = new Map(whole.messages('view').map((view) => [view.version, view]));
          for (const view of changes.shown.filter(({ version }) => byVersion.has(version))) {
            expect(untimed(view)).toStrictEqual(untimed(byVersion.get(view.version)));
            compared++;
          }
          expect(whole.messages('change')).toEqual([]);
          for (const { lost, open, sent } of relay.links) {
            expect(lost > 0 && open).toBe(false);
            const states = sent.map(([event]) => event).filter((event) => event !== 'audience');
            expect(states.join()).toMatch(/^(view,?)*(change,?)*$/);
          }
        }
        const links = pairs.flatMap(({ relay }) => relay.links);
        expect(links.filter(({ lost }) => lost > 0).length).toBeGreaterThan(2);
        expect(new Set(links.slice(1).map(({ node }) => node)).size).toBe(2);
        expect(compared).toBeGreaterThan(links.length * 2);
        const roles = pairs.map(({ changes }) => new Set(changes.shown.map(({ you }) => you.role)));
        expect(roles.filter(({ size }) => size > 1).length).toBeGreaterThan(1);
      });
      for (const { log } of nodes) expect(log).not.toContain('fault');
    },
    180_000,
  );
});

test('a server that knows nothing of changes is played through whole views', async () => {
  const server = await startServer();
  const relay = await startRelay({ route: () => server, asked: { changes: undefined } });
  const settings = { judge: 'file', order: 'sequential' };
  const player = await follow(
    relay,
    await post(server, 'api/rooms', { name: 'Ada', role: 'suspect', settings }),
  );
  await player.act('guess', { letter: 'a' });
  expect(player.view.round.board).toBe('_A___A_');
  expect(relay.links[0].sent.map(([event]) => event)).not.toContain('change');
});

test('votes are gathered for those who ask, yet a voter sees their own first and the last always arrives', async () => {
  const server = await startServer(['--no-rate-limit']);
  const teacher = await host(server, 'judge', { classroom: true, voting: true });
  const { code } = teacher;
  const pupils = [];
  while (pupils.length < 21) {
    const { token } = await post(server, `api/rooms/${code}/players`, { name: `Pupil ${pupils.length}` });
    pupils.push(await follow(server, { code, token }));
  }
  await teacher.act('setPhrase', { phrase: 'zebra' });
  const projector = await follow(server, { code });
  const { version } = teacher.view;
  const voters = ({ view }) => view.round.votes?.flatMap((option) => option.voters) ?? [];

  await Promise.all(
    pupils.slice(1).map(async (pupil) => {
      expect(await pupil.act('guess', { letter: 'e' })).toEqual({ ok: true });
      expect(voters(pupil)).toContain(pupil.view.you.id);
    }),
  );
  for (const client of [teacher, projector, ...pupils]) {
    await eventually(() => expect(voters(client)).toHaveLength(20));
  }
  expect(teacher.messages('view').filter((view) => view.version > version)).toHaveLength(20);
  expect(projector.shown.length).toBeLessThan(20);
});

/** Who is told at once of what `happen` does: seats, and 0 for a spectator. */
async function toldAtOnce(table, happen) {
  const viewers = [0, ...table.room.seats.map(({ id }) => id)];
  const partsOf = (id) => viewPartsOf(table.room, table.world.now())(id);
  const before = viewers.map(partsOf);
  await happen();
  return viewers.filter((id, index) => isUrgent(before[index], partsOf(id)));
}

test('in a race, a move goes at once to its maker alone, and the end to everyone', async () => {
  const table = await seatSuspects(3, 'cat', { race: true, teams: 2, clock: 60 });
  await table.guess(3, 'x');
  expect(await toldAtOnce(table, () => table.guess(2, 'c'))).toEqual([2]);
  expect(await toldAtOnce(table, () => table.guess(2, 'at'))).toEqual([2]);
  expect(await toldAtOnce(table, () => table.drop(4))).toEqual([]);
  expect(await toldAtOnce(table, () => table.wait(1))).toEqual([]);
  expect(await toldAtOnce(table, () => table.act(1, 'endRound'))).toEqual([0, 1, 2, 3, 4]);
});

test('the short cut that names a race’s movers never overlooks anyone who must be told at once', async () => {
  const random = seededRandom(SEED);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const table = await seatSuspects(4, 'bch', { race: true, teams: 2, clock: 60, misses: 3, swap: false });
  let shortCuts = 0;
  for (let step = 0; step < 1_000; step++) {
    const before = table.room;
    const { id } = pick(before.seats);
    const sensible = table.view(id).you.can.filter((type) => !['leave', 'remove', 'settings'].includes(type));
    const type =
      sensible.includes('guess') && random() < 0.8 ? 'guess' : pick([...sensible, 'drop', 'connect']);
    const fields = {
      letter: pick(LETTERS),
      phrase: 'bch',
      clue: 'A clue',
      locked: random() < 0.5,
      player: 2,
      team: 1,
    };
    const told = await toldAtOnce(table, () =>
      ['drop', 'connect'].includes(type) ? table[type](id) : table.refusal(id, type, fields),
    );
    const movers = onlyMovers(before, table.room);
    if (movers) expect(told).toEqual(movers);
    if (movers?.length) shortCuts++;
  }
  expect(shortCuts).toBeGreaterThan(50);
});

test('a vote goes at once to its voter and to a host who can now close it, and a played letter to everyone', async () => {
  const table = await seatSuspects(3, 'cat', { voting: true });
  expect(await toldAtOnce(table, () => table.guess(2, 'c'))).toEqual([1, 2]);
  expect(await toldAtOnce(table, () => table.guess(3, 'c'))).toEqual([3]);
  expect(await toldAtOnce(table, () => table.guess(4, 'x'))).toEqual([0, 1, 2, 3, 4]);
});

test('everyone is told at once whose turn it has become', async () => {
  const table = await seatSuspects(3, 'cat');
  await table.drop(2);
  expect(await toldAtOnce(table, () => table.wait(6))).toEqual([0, 1, 2, 3, 4]);
});
