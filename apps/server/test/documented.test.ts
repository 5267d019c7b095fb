// What the docs offer is there, and what is answered is in the docs. Each feature's own tests check its values.
import { commandSchema } from '@hangman/protocol';
import { describe, expect, test } from 'vitest';
import { codeIn, DOC_PAGES, rowsUnder } from '../../../scripts/harness/docs.ts';
import { answerOf, connect, eventually, host, join, post, startServer, table } from './client.ts';

/** Each route's row. A report's routes are written once, for both of the places where one can be. */
const ROUTES = new Map(
  DOC_PAGES.flatMap((page) => rowsUnder('Route', page)).flatMap((row) => {
    const route = codeIn(row[0])[0].replace(/\?.*/, '');
    const owners = / report/.test(route) ? ['api/assignments/:id/', 'api/rooms/:code/'] : [''];
    return owners.map((owner) => [route.replace(' ', ` ${owner}`), row]);
  }),
);

/** Asks for a route as the docs write it, with `at` in the places of its `:names`. */
async function ask(server, route, { at = [], key = undefined, body = undefined } = {}) {
  const [method, path] = route.split(' ');
  const names = [...at];
  const response = await fetch(server.url + path.replace(/:\w+/g, () => names.shift() ?? '1'), {
    method,
    body: typeof body === 'object' ? JSON.stringify(body) : body,
    headers: key ? { Authorization: `Bearer ${key}` } : {},
  });
  return answerOf(response);
}

/** Each call must have the status in its route's row, every field that the row promises, and no field that it lacks. */
function asDocumented(server) {
  return async (route, asked = {}) => {
    expect([...ROUTES.keys()]).toContain(route);
    const promised = ROUTES.get(route).at(-1);
    const { status, text, body } = await ask(server, route, asked);
    expect(status, `${route}: ${text}`).toBe(Number(/^ (20\d)/.exec(promised)?.[1] ?? 200));
    const [shape] = codeIn(promised).filter((code) => code.startsWith('{'));
    if (!shape) return body ?? text;
    const fields = shape
      .slice(1, -1)
      .replace(/:\s(\[.*?\]|\{.*?\}|[^,]*)/g, '')
      .split(',')
      .map((field) => field.trim());
    const always = fields.filter((field) => /^\w+$/.test(field));
    expect(Object.keys(body), route).toEqual(expect.arrayContaining(always));
    const named = codeIn(promised).join(' ').match(/\w+/g);
    if (!fields.includes('…'))
      expect(
        Object.keys(body).filter((field) => !named.includes(field)),
        route,
      ).toEqual([]);
    return body;
  };
}

describe('routes', () => {
  test('every route in the docs is known to the server', async () => {
    const server = await startServer(['--no-rate-limit']);
    const isUnknown = async (route) => (await ask(server, route)).body?.error?.code === 'unknown_route';
    expect(await isUnknown('PUT api/rooms/:code/players')).toBe(true);
    expect(ROUTES.size).toBeGreaterThan(40);
    for (const route of ROUTES.keys()) expect(await isUnknown(route), route).toBe(false);
  });

  test('those about the server, and the pages', async () => {
    const call = asDocumented(await startServer());
    expect(await call('GET healthz')).toEqual({ ok: true });
    expect(await call('GET api/info')).toMatchObject({ uploads: true });
    expect(await call('GET r/:code')).toContain('<base href="/"');
  });

  test('those of a room and its report', async () => {
    const server = await startServer();
    const call = asDocumented(server);
    const settings = { judge: 'file', list: 'animals', order: 'sequential', suspects: 2, misses: 1 };
    const seat = await call('POST api/rooms', { body: { name: 'Ada', role: 'suspect', settings } });
    const [at, key] = [[seat.code], seat.token];
    const ada = await connect(server, seat);
    await ada.guess('q');
    await call('POST api/rooms/:code/players', { at, body: { name: 'Ben' } });
    const request = await call('POST api/rooms/:code/requests', { at, body: { name: 'Cy' } });
    await call('DELETE api/rooms/:code/requests', { at, key: request.token });
    await call('POST api/rooms/:code/projector', { at, key });
    await call('POST api/pairings', { body: {} });
    expect(await call('GET api/rooms/:code', { at })).toMatchObject({ host: 'Ada', freeSeats: [] });
    expect((await call('POST api/games', { body: { seats: [seat] } })).games).toMatchObject([
      { others: ['Ben'] },
    ]);
    const round = await call('GET api/rooms/:code/rounds/:number', { at });
    expect(round).toMatchObject({ number: 1, outcome: 'lost', phrase: 'Aardvark' });
    expect(await call('GET api/rooms/:code/rounds', { at })).toEqual({ rounds: [round] });
    expect(await call('GET api/rooms/:code/rounds/:number/review', { at })).toMatchObject({
      list: 'animals',
    });
    expect((await call('GET api/rooms/:code/report', { at, key })).words).toMatchObject([
      { phrase: 'Aardvark' },
    ]);
    await call('DELETE api/rooms/:code/report', { at, key });
  });

  test('those of lists', async () => {
    const call = asDocumented(await startServer());
    expect((await call('GET api/lists')).lists.map(({ id }) => id)).toContain('animals');
    expect(await call('POST api/lists/preview', { body: 'fox\nowl\n' })).toMatchObject({ size: 2 });
    const { id, key } = await call('POST api/lists', { body: 'fox\nowl\n' });
    const list = { at: [id], key };
    await call('GET api/lists/:id', list);
    await call('PATCH api/lists/:id', { ...list, body: { remove: ['owl'] } });
    await call('POST api/lists/:id/entries', { ...list, body: 'hare\n' });
    expect((await call('GET api/lists/:id/entries', list)).entries).toEqual([
      { phrase: 'fox' },
      { phrase: 'hare' },
    ]);
    expect(await call('POST api/lists/:id/choices', { ...list, body: {} })).toMatchObject({
      lengths: [3, 4],
    });
    expect(await call('GET api/lists/:id/csv', list)).toContain('hare');
    expect(await call('GET api/lists/:id/xlsx', list)).toContain('xl/workbook.xml');
    await call('DELETE api/lists/:id', list);
  });

  test('those of puzzles', async () => {
    const call = asDocumented(await startServer());
    await call('POST api/daily', { body: { name: 'Ada', date: new Date().toISOString().slice(0, 10) } });
    await call('POST api/ratings', { body: { phrase: 'fox' } });
    const { id, key } = await call('POST api/challenges', {
      body: { name: 'Ada', phrase: 'fox', clue: 'Red' },
    });
    const at = [id];
    expect(await call('GET api/challenges/:id', { at })).toMatchObject({ id, by: 'Ada' });
    await call('POST api/challenges/:id/rooms', { at, body: { name: 'Ben' } });
    expect(await call('GET api/challenges/:id/results', { at, key })).toMatchObject({
      phrase: 'fox',
      clue: 'Red',
    });
  });

  test('those of homework and its report', async () => {
    const server = await startServer();
    const call = asDocumented(server);
    const list = await call('POST api/lists', { body: 'fox\n' });
    const { id, key } = await call('POST api/assignments', {
      key: list.key,
      body: { list: list.id, misses: 1 },
    });
    const at = [id];
    expect(await call('GET api/assignments/:id', { at })).toMatchObject({ count: 1, misses: 1 });
    const seat = await call('POST api/assignments/:id/rooms', { at, body: { name: 'Ben' } });
    await (await connect(server, seat)).guess('q');
    const room = { at: [seat.code], key: seat.token };
    expect(await call('GET api/rooms/:code/homework', room)).toMatchObject({ finished: true });
    await call('POST api/rooms/:code/practice', room);
    const { players } = await call('GET api/assignments/:id/report', { at, key });
    expect(await call('GET api/assignments/:id/report.csv', { at, key })).toContain('fox (solved)');
    expect(await call('POST api/assignments/:id/report/hard-words', { at, key, body: {} })).toMatchObject({
      size: 1,
    });
    await call('DELETE api/assignments/:id/report/players/:id', { at: [id, players[0].id], key });
    await call('DELETE api/assignments/:id/report', { at, key });
  });

  test('those of a keyring', async () => {
    const call = asDocumented(await startServer());
    const item = { kind: 'list', id: 'a', data: 1 };
    const { secret: key } = await call('POST api/keyring', { body: {} });
    await call('PATCH api/keyring', { key, body: { put: [item] } });
    expect(await call('GET api/keyring', { key })).toMatchObject({ items: [item] });
    await call('DELETE api/keyring', { key });
  });
});

describe('the socket', () => {
  const namesUnder = (heading) =>
    rowsUnder(heading, 'protocol.md')
      .flatMap(([names]) => codeIn(names))
      .sort();

  test('takes the commands that the docs list, and no others', () => {
    const taken = commandSchema.options.flatMap(({ shape: { type } }) =>
      'options' in type ? type.options : type.value,
    );
    expect(taken.sort()).toEqual(namesUnder('`type`'));
  });

  test('takes and sends the other events that the docs list', async () => {
    const { judge, suspect } = await table(await startServer(), 'fox');
    const sent = {
      chat: { text: 'Hello' },
      rate: { phrase: 'owl' },
      react: { emoji: '👏' },
      read: { id: 'a' },
    };
    expect(Object.keys(sent)).toEqual(namesUnder('The client emits'));
    for (const [event, message] of Object.entries(sent))
      expect(await judge.emit(event, message), event).toMatchObject({ ok: true });
    await eventually(() => expect(suspect.messages('chat')).toHaveLength(1));
    await suspect.emit('read', suspect.messages('chat')[0]);
    await judge.act('remove', { player: suspect.view.you.id });
    const heard = () =>
      [...new Set(suspect.heard.map(([event]) => event))].filter((event) => event !== 'view');
    await eventually(() => expect(heard().sort()).toEqual(namesUnder('The server emits')));
  });

  test('`clue` adds a clue, and `takeBack` lets the judge choose again', async () => {
    const { judge, suspect } = await table(await startServer(), 'fox');
    await judge.act('clue', { clue: 'Red' });
    await suspect.sees({ round: { furtherClues: ['Red'] } });
    await judge.act('takeBack');
    await suspect.sees({ round: { status: 'choosing', board: '' } });
  });

  test('`sit` takes a free seat, and `decline` turns a request down', async () => {
    const server = await startServer();
    const ada = await host(server, 'spectator');
    await ada.act('sit', { role: 'judge' });
    expect(ada.view.you.role).toBe('judge');
    await join(server, ada.code, 'Ben');
    const { id } = await post(server, `api/rooms/${ada.code}/requests`, { name: 'Cy' });
    await ada.sees({ asking: [id] });
    await ada.act('decline', { request: id });
    expect([ada.view.asking, ada.view.players.map(({ name }) => name)]).toEqual([undefined, ['Ada', 'Ben']]);
  });

  test('`closeVote` plays the letter that leads', async () => {
    const server = await startServer();
    const ada = await host(server, 'judge', { suspects: 3, voting: true });
    const [ben] = [
      await join(server, ada.code, 'Ben'),
      await join(server, ada.code, 'Cy'),
      await join(server, ada.code, 'Di'),
    ];
    await ada.act('setPhrase', { phrase: 'fox' });
    await ben.guess('o');
    expect(ben.view.round.board).toBe('___');
    await ada.act('closeVote');
    expect(ada.view.round.board).toBe('_O_');
  });

  test('`setTeam` moves a racer, and `dealTeams` evens the teams out again', async () => {
    const server = await startServer();
    const ada = await host(server, 'spectator', {
      judge: 'file',
      suspects: 2,
      race: true,
      teams: 2,
      lobby: true,
    });
    const racers = [await join(server, ada.code, 'Ben'), await join(server, ada.code, 'Cy')];
    const teams = () => ada.view.players.map(({ team }) => team).sort();
    for (const { view } of racers) await ada.act('setTeam', { player: view.you.id, team: 2 });
    expect(teams()).toEqual([2, 2]);
    await ada.act('dealTeams');
    expect(teams()).toEqual([1, 2]);
  });
});
