import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../../packages/engine/src/index.ts';
import { connect, host, post, request, table } from './client.ts';
import { serve } from './process.ts';
import { describeStores } from './stores.ts';
import { api, lesson, playWords, setHomework } from './teaching.ts';

function expectRefusal({ sentence, ...rest }) {
  expect(rest).toEqual({ code: expect.not.stringMatching('internal'), message: expect.any(String) });
  if (sentence) expect(sentence.key.split('.')[0]).toBe(rest.code);
}

const text = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 8 }),
  fc.string({ unit: fc.constantFrom(...'aeßİ_ -\u0301\u200d\0\ud800😀я'), maxLength: 4 }),
  fc.constantFrom('__proto__', 'constructor', '%', '%00', '../..', "' OR 1=1 --", '<script>'),
);
const anything = fc.oneof(text, fc.jsonValue({ maxDepth: 2 }));
/** Mostly right, so that the fuzz gets past the first check. */
const mostly = (...right) => fc.oneof({ weight: 8, arbitrary: fc.constantFrom(...right) }, anything);
const words = fc.oneof(mostly('a', 'e', 'cat', 'Ada'), text);

const values = [
  true,
  false,
  null,
  1,
  3,
  25,
  'file',
  'clever',
  'mystery',
  'human',
  'tr',
  'he',
  'strict',
  'animals',
];
const settings = fc.dictionary(mostly(...Object.keys(DEFAULT_SETTINGS)).map(String), mostly(...values), {
  maxKeys: 2,
});
const types =
  'setPhrase draw clue forgive guess solve hint verdict next deal sit seatComputer settings lock skip';
const fields = fc.record({
  name: words,
  phrase: words,
  clue: words,
  letter: words,
  text: words,
  emoji: mostly('👏'),
  role: mostly('judge', 'suspect', 'spectator'),
  judge: mostly('honest'),
  level: mostly('easy'),
  locked: mostly(false),
  player: mostly(1, 9),
  date: mostly(new Date().toISOString().slice(0, 10), '2026-02-30'),
  type: mostly(...types.split(' '), 'closeVote', 'remove'),
  settings,
});

describeStores((database) => {
  let server;
  beforeAll(async () => {
    server = await serve(['--no-rate-limit'], { db: await database() });
  });
  afterAll(() => server.stop());

  async function expectUnharmed() {
    expect((await request(server, 'healthz')).status).toBe(200);
    expect(server.log).not.toMatch(/fault/);
  }

  test('any event gets an answer, and harms nothing', async () => {
    const { judge, suspect, spectator } = await table(server, 'zebra');
    const event = fc.constantFrom('command', 'command', 'command', 'chat', 'react', 'rate');
    const message = fc.oneof({ weight: 6, arbitrary: fields }, anything);
    let sent = 0;
    let accepted = 0;
    const property = fc.asyncProperty(
      fc.nat(2),
      event,
      message,
      fc.boolean(),
      async (who, name, body, ack) => {
        const client = [judge, suspect, spectator][who];
        const addressed = body?.type ? { id: `f${sent++}`, round: client.view.round.number, ...body } : body;
        if (!ack) client.socket.emit(name, addressed, Buffer.from('more'));
        const answer = await client.emit(name, addressed);
        if (answer.ok) accepted++;
        else expectRefusal(answer.error);
      },
    );
    await fc.assert(property, { numRuns: 800 });
    judge.socket.emit('command');
    judge.socket.emit('unheard of', 1);
    expect(accepted).toBeGreaterThan(50);
    await expectUnharmed();
  });

  test('any handshake is admitted or refused with a reason', async () => {
    const { code, token } = await host(server, 'judge');
    const auth = fc.record({
      protocol: mostly(1),
      code: fc.oneof(mostly(code), text),
      token: fc.oneof(mostly(token), text),
      pass: mostly(undefined, 'wrong'),
    });
    const property = fc.asyncProperty(auth, async (each) => {
      const outcome = await connect(server, each).catch((refusal) => refusal);
      if (outcome.socket) outcome.socket.close();
      else expect(outcome.code).toMatch(/^(bad_request|unknown_room|unknown_token)$/);
    });
    await fc.assert(property, { numRuns: 100 });
    await expectUnharmed();
  });

  test('any request is served or refused with a reason, never with a 500', async () => {
    const { code, suspect } = await table(server, 'a', { suspects: 40 });
    await suspect.guess('a');
    const { id } = await post(server, 'api/challenges', { name: 'Ada', phrase: 'ox' });
    const part = (right) =>
      fc.oneof(
        fc.constant(right),
        text.map((each) => encodeURIComponent(each.toWellFormed())),
        fc.constantFrom('%', '%ff', '9'.repeat(30)),
      );
    const path = fc.oneof(
      fc.constantFrom('api/rooms', 'api/daily', 'api/challenges', 'api/ratings', 'api/info', 'healthz'),
      fc
        .tuple(part(code), fc.constantFrom('', 'players', 'rounds'))
        .map((parts) => `api/rooms/${parts.join('/')}`),
      fc.tuple(part('1'), part('review')).map((parts) => `api/rooms/${code}/rounds/${parts.join('/')}`),
      fc
        .tuple(part(id), fc.constantFrom('', 'rooms', 'results'))
        .map((parts) => `api/challenges/${parts.join('/')}`),
      fc.tuple(fc.constantFrom('r', 'assets', 'api/lists'), part(code)).map((parts) => parts.join('/')),
    );
    const body = fc.oneof(
      { weight: 4, arbitrary: fc.oneof(fields, anything).map((each) => JSON.stringify(each)) },
      text,
    );
    const method = fc.constantFrom('GET', 'POST', 'POST', 'DELETE');
    const property = fc.asyncProperty(method, path, body, async (verb, where, sent) => {
      const response = await fetch(server.url + where, {
        method: verb,
        body: verb === 'GET' ? undefined : sent,
      });
      const answer = await response.text();
      expect(response.status).toBeLessThan(500);
      if (!response.ok) expectRefusal(JSON.parse(answer).error);
    });
    await fc.assert(property, { numRuns: 800 });
    await expectUnharmed();
  });

  test('so is any request about homework, a report or a keyring', async () => {
    const homework = await setHomework(server);
    const pupil = await homework.start('Sam');
    await playWords(pupil, 3, ['cat']);
    const race = await lesson(server, ['Amy']);
    await race.set('ox');
    await race.pupils[0].guess('qz');
    const { secret } = (await api(server, 'POST', 'keyring')).body;
    const ofReport = [
      'GET /report',
      'GET /report.csv',
      'POST /report/hard-words',
      'DELETE /report/players/*',
    ];
    const routes = [
      ['assignments', '', homework.list.key, ['POST ']],
      ['assignments/', homework.id, homework.key, ['GET ', 'POST /rooms', ...ofReport]],
      ['rooms/', pupil.code, pupil.token, ['GET /homework', 'POST /practice', 'GET /rounds']],
      ['rooms/', race.code, race.teacher.token, ['POST /projector', 'GET /homework', ...ofReport]],
      ['keyring', '', secret, ['POST ', 'GET ', 'PATCH ']],
    ].flatMap(([under, id, key, calls]) => calls.map((call) => ({ under, id, key, call })));
    const item = fc.record({ kind: words, id: words, data: anything });
    const body = fc.oneof(
      fc.record({
        list: mostly(homework.list.id, 'animals'),
        name: words,
        count: mostly(1, null),
        due: mostly('2030-01-01T00:00:00Z', '0000-01-01T00:00:00+23:59', null),
        misses: mostly(1, null),
      }),
      fc.record({ put: fc.array(item, { maxLength: 3 }), drop: fc.array(item, { maxLength: 2 }) }),
      anything,
    );
    const inUrl = text.map((each) => `${encodeURIComponent(each.toWellFormed())}x`);
    let served = 0;
    const property = fc.asyncProperty(
      fc.constantFrom(...routes),
      body,
      inUrl,
      fc.nat(7),
      async (route, sent, odd, die) => {
        const [method, rest] = route.call.replace('*', () => odd).split(' ');
        const path = route.under + (die === 0 ? odd : route.id) + rest;
        const answer = await api(
          server,
          method,
          path,
          die === 1 ? odd : route.key,
          method === 'GET' ? undefined : sent || undefined,
        );
        expect(answer.status).toBeLessThan(500);
        if (answer.status < 300) served++;
        else expectRefusal(answer.body.error);
      },
    );
    await fc.assert(property, { numRuns: 600 });
    expect(served).toBeGreaterThan(100);
    await expectUnharmed();
  });
});
