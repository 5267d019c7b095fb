import { expect, test } from 'vitest';
import { RECENT_COMMANDS, seededRandom, viewsOf } from '../../../packages/engine/src/index.ts';
import { connect, eventually, host, join, startServer } from './client.ts';
import { describeStores, inDatabase } from './stores.ts';

const ROOMS = 12;
const STEPS = 120;
const MOVES = ['setPhrase', 'guess', 'solve', 'next'];
const OTHER_COMMANDS = ['draw', 'hint', 'forgive', 'clue', 'skip', 'closeVote'];
const LETTERS = [...'bcdhjmqvwx'];

/** One room's random life. It gives the clients, who set each round's phrase, and the ids acknowledged. */
async function live(nodes, seed) {
  const random = seededRandom(seed);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const first = await host(pick(nodes), 'judge', {
    suspects: 3,
    voting: random() < 0.3,
    misses: 3,
    filter: false,
  });
  const { code } = first;
  const players = [first, await join(pick(nodes), code, 'Ben'), await join(pick(nodes), code, 'Cy')];
  const tab = await connect(pick(nodes), { code, token: players[1].token });
  const clients = [...players, tab, await connect(pick(nodes), { code })];
  const secrets = [];
  const applied = [0, 0, 0];

  async function command(client, id) {
    const { you, round } = client.view;
    const sensible = you.can.filter((type) => MOVES.includes(type));
    const type = pick(random() < 0.8 && sensible.length > 0 ? sensible : [...MOVES, ...OTHER_COMMANDS]);
    const phrase = Array.from({ length: 9 }, () => pick(LETTERS)).join('');
    const message = {
      id,
      type,
      round: round.number,
      phrase,
      letter: pick(LETTERS),
      clue: 'no',
    };
    // A client that heard no answer asks again, as the web app does.
    const send = () => eventually(() => client.emit('command', message));
    const copies = Array.from({ length: pick([1, 1, 2, 3]) }, send);
    if (random() < 0.1) client.socket.io.engine.close();
    const answers = await Promise.all(copies);
    if (!answers.some(({ ok }) => ok)) return;
    applied[you.id - 1]++;
    if (type === 'setPhrase') secrets.push({ phrase, round: round.number, seat: you.id });
  }

  for (let step = 0; step < STEPS; step += 2) {
    const onTurn = clients.filter(({ view }) => view.you.can.some((type) => MOVES.includes(type)));
    const [one, other] = [pick(onTurn) ?? pick(clients), pick(clients)];
    await Promise.all([command(one, `${step}`), command(other, `${step + 1}`)]);
  }
  return { code, clients, secrets, applied };
}

function expectNoLeak({ clients, secrets }) {
  for (const client of clients) {
    const seat = client.view.you.id;
    for (const [event, message] of client.heard) {
      const over = event === 'view' && ['won', 'lost'].includes(message.round.status);
      const unseen = secrets.filter(
        (secret) => secret.seat !== seat && !(over && secret.round === message.round.number),
      );
      const said = JSON.stringify(message);
      for (const { phrase } of unseen) expect(said.toLowerCase()).not.toContain(phrase);
      for (const { token } of clients) if (token) expect(said).not.toContain(token);
      expect(said).not.toMatch(/seed|tokenHash/);
    }
    const versions = client.messages('view').map(({ version }) => version);
    expect(versions).toEqual(versions.toSorted((a, b) => a - b));
  }
}

describeStores((database) => {
  test('after random commands, duplicates and drops, all viewers agree with the store and no secret leaked', async () => {
    const db = await database();
    const nodes = await Promise.all([1, 2].map(() => startServer(['--no-rate-limit'], { db })));
    const seed = process.env.SEED ?? '1894';
    const rooms = await Promise.all(
      Array.from({ length: ROOMS }, (_, index) => live(nodes, `${seed} ${index}`)),
    );

    await inDatabase(db, async (store) => {
      for (const { code, clients, applied } of rooms) {
        await eventually(async () => {
          const [{ doc }] = await store.read('SELECT doc FROM rooms WHERE code = ?', code);
          const room = JSON.parse(doc);
          for (const { view } of clients) expect(view).toEqual(viewsOf(room, 0)(view.you.id));
          // Each applied command is in its seat's record once: none lost, none doubled.
          expect(room.seats.map(({ recent }) => recent.length)).toEqual(
            applied.map((count) => Math.min(count, RECENT_COMMANDS)),
          );
        });
      }
    });
    for (const room of rooms) expectNoLeak(room);
    expect(rooms.flatMap(({ secrets }) => secrets).length).toBeGreaterThan(ROOMS * 2);
    for (const { log } of nodes) expect(log).not.toContain('fault');
  }, 180_000);
});
