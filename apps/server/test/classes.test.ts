import { CLASSES, REFUSALS, reportAfter } from '@hangman/protocol';
import { expect, test } from 'vitest';
import { DAY } from '../src/platform/limits.ts';
import { newClass } from './classes.ts';
import { connect, eventually, join, post, startServer } from './client.ts';
import { refusal } from './own-lists.ts';
import { describeStores, runSql } from './stores.ts';
import { api, everythingIn, playWords, setHomework } from './teaching.ts';
import { letDaysPass, letGracePass } from './time.ts';

const namesOf = (people) => people.map(({ name }) => name);

test('a class has up to 200 pupils, each with a code of their own, and only its key shows them', async () => {
  const server = await startServer();
  const names = ['Sam', 'Dick', ' sam ', ...Array.from({ length: 197 }, (_, index) => `Pupil ${index}`)];
  const { id, pupils, call, read, homeOf, setHomework: set } = await newClass(server, names);
  expect(namesOf(pupils.slice(0, 3))).toEqual(['Sam', 'Dick', 'sam 2']);
  expect(new Set(pupils.map(({ code }) => code)).size).toBe(200);
  for (const { code } of pupils) expect(code).toMatch(/^([A-Z]{3}\d){3}$/);
  expect((await read()).pupils).toEqual(
    expect.arrayContaining(pupils.map((pupil) => ({ ...pupil, hard: [] }))),
  );
  expect(await call('POST', '/pupils', { pupils: ['One more'] })).toMatchObject(refusal(413, 'too_large'));
  for (const key of [undefined, pupils[0].code])
    expect(await api(server, 'GET', `classes/${id}`, key)).toMatchObject(refusal(403, 'wrong_key'));

  const typed = pupils[0].code.toLowerCase().replace(/.{4}/g, '$& - ');
  const home = await homeOf({ code: typed });
  expect(home).toMatchObject({ name: 'Sam', className: '7b', work: [] });
  expect(JSON.stringify(home)).not.toContain('Dick');
  expect(await api(server, 'GET', 'learner', 'CCC2CCC2CCC2')).toMatchObject(refusal(404, 'unknown_learner'));
  expect((await (await set()).start(pupils[1])).view.players).toMatchObject([{ name: 'Dick' }]);
  expect(await everythingIn(server)).not.toContain(pupils[0].code);
});

test('homework with no class has a code that can be typed, and a taken name can be asked about', async () => {
  const server = await startServer();
  const { id, start } = await setHomework(server);
  expect(id).toMatch(/^(\d[A-Z]{3}){3}$/);
  const path = `assignments/${id.toLowerCase().replace(/.{4}(?!$)/g, '$&-')}`;
  expect((await api(server, 'GET', path)).body).toMatchObject({ id });
  await start('Sam', { ifFree: true });
  const again = await api(server, 'POST', `${path}/rooms`, undefined, { name: 'SAM', ifFree: true });
  expect(again).toMatchObject(refusal(409, 'name_taken'));
});

describeStores((database) => {
  const start = async () => startServer([], { db: await database() });

  test("a class's homework opens only to its pupils, who each have one go on any device", async () => {
    const server = await start();
    const group = await newClass(server, ['Ana', 'Ben', 'Cy']);
    const [ana, ben] = group.pupils;
    const { id, key, start: begin, report } = await group.setHomework({ due: '2020-01-01T00:00Z' });
    const strangers = [
      (await newClass(server, ['Eve'])).pupils[0],
      await post(server, 'api/learners', {}),
      {},
    ];
    for (const { code } of [...strangers, { code: 'CCC2CCC2CCC2' }]) {
      const answer = await api(server, 'POST', `assignments/${id}/rooms`, code, { name: 'Ana' });
      expect(answer).toMatchObject(refusal(403, 'wrong_key'));
    }
    const foreign = { list: 'animals', class: { id: group.id, key } };
    expect(await api(server, 'POST', 'assignments', undefined, foreign)).toMatchObject(
      refusal(403, 'wrong_key'),
    );

    const [phone, laptop] = await Promise.all([begin(ana), begin(ana)]);
    expect([laptop.code, laptop.token]).toEqual([phone.code, phone.token]);
    await playWords(phone, 3, ['cat']);
    await begin(ben);
    expect(await report.read()).toMatchObject({
      players: [
        { id: ana.id, name: 'Ana', finished: true, late: true },
        { name: 'Ben', finished: false },
      ],
      notStarted: [{ id: group.pupils[2].id, name: 'Cy' }],
    });
    expect((await group.homeOf(ana)).work).toMatchObject([{ id, name: 'Pets', finished: true }]);

    const change = (body, given) => api(server, 'PATCH', `assignments/${id}`, given, body);
    expect(await change({ name: 'Mine' }, ana.code)).toMatchObject(refusal(403, 'wrong_key'));
    expect(await change({ name: 'Week 2', due: null }, key)).toMatchObject({ status: 200 });
    expect((await report.read()).players[0].late).toBe(false);
    const [work] = (await group.read()).work;
    expect(work).toMatchObject({ id, kind: 'homework', title: 'Week 2', finished: [ana.id] });
    expect(work.due).toBeUndefined();
    const desk = await api(server, 'POST', 'desk', undefined, {
      classes: [{ id: group.id, key: group.key }],
    });
    expect(desk.body).toMatchObject({ classes: [{ size: 3 }], work: [{ id, started: 2, finished: 1 }] });
  });

  test('a replaced code opens nothing, and the new one goes on with the same work', async () => {
    const server = await start();
    const group = await newClass(server, ['Ana']);
    const [ana] = group.pupils;
    const [homework, race] = [await group.setHomework(), await group.race()];
    const before = [await homework.start(ana), await race.seat(ana)];
    await playWords(before[0], 1);
    const renewed = (await group.call('POST', `/pupils/${ana.id}/code`)).body;
    expect(await api(server, 'GET', 'learner', ana.code)).toMatchObject(refusal(404, 'unknown_learner'));
    for (const { code, token } of before)
      await expect(connect(server, { code, token })).rejects.toMatchObject({ code: 'unknown_token' });
    const { code, token } = before[0];
    expect(await api(server, 'GET', `rooms/${code}/homework`, token)).toMatchObject({ status: 403 });
    expect((await homework.start(renewed)).view).toMatchObject({ code, round: { status: 'won' } });
    expect((await race.seat(renewed)).view.you.id).toBe(before[1].view.you.id);
  });

  test('words missed in races and homework are joined by pupil, also for one who came without a card', async () => {
    const server = await start();
    const group = await newClass(server, ['Ana', 'Ben']);
    const [ana, ben] = group.pupils;
    const race = await group.race();
    expect((await group.homeOf(ana)).race).toMatchObject({ code: race.code });
    const racers = [await race.seat(ana), await join(server, race.code, 'Benny')];
    await expect(connect(server, { code: race.code })).rejects.toMatchObject({ code: 'no_watchers' });
    expect((await race.report.read()).players).toEqual([]);
    await race.teacher.act('setPhrase', { phrase: 'Cat' });
    for (const racer of racers) await racer.guess('qz');
    const { players, notStarted } = await race.report.read();
    expect([namesOf(players), namesOf(notStarted)]).toEqual([['Ana', 'Benny'], ['Ben']]);
    expect(await group.read()).toMatchObject({ work: [{ guests: 1 }], hardest: [{ played: 1, missed: 1 }] });
    expect(await race.report.call('PATCH', `/players/${players[1].id}`, { pupil: ben.id })).toMatchObject({
      status: 204,
    });
    await race.teacher.act('next');
    await race.teacher.act('setPhrase', { phrase: 'ox' });
    for (const racer of racers) {
      await racer.sees({ round: { number: 2 } });
      await racer.guess('ox');
    }
    expect((await race.report.read()).players[1]).toMatchObject({
      name: 'Ben',
      person: ben.id,
      results: [{}, {}],
    });

    const homework = await group.setHomework();
    await playWords(await homework.start(ana), 3, ['ox']);
    await playWords(await homework.start(ben), 3, ['cat']);
    const { pupils, hardest, work } = await group.read();
    expect(pupils.map(({ hard }) => hard.map((phrase) => phrase.toLowerCase()))).toEqual([[], ['cat']]);
    expect(hardest).toMatchObject([
      { played: 2, missed: 2 },
      { phrase: 'ox', played: 2, missed: 1 },
    ]);
    expect(work[1]).toMatchObject({ id: race.code, kind: 'lesson', guests: 0 });
    const hard = (await group.call('POST', '/hard-words', { count: 1 })).body;
    expect(hard.size).toBe(1);

    expect(await group.call('DELETE', `/pupils/${ben.id}`)).toMatchObject({ status: 204 });
    expect(await everythingIn(server)).not.toMatch(/"Ben\\?"|Benny/);
    await eventually(() => expect(racers[1].messages('closed')).toHaveLength(1));
    expect(await group.call('DELETE')).toMatchObject({ status: 204 });
    // The hard words name nobody, and are the teacher's to keep.
    expect(JSON.parse(await everythingIn(server))).toMatchObject([{ id: hard.id }]);
  });

  test('a pupil with much work goes whole, even when the teacher presses more than once', async () => {
    const server = await start();
    const group = await newClass(server, ['Ana', 'Ben']);
    const [ana, ben] = group.pupils;
    for (let count = 0; count < 40; count++) {
      const homework = await group.setHomework();
      await homework.start(ben);
      if (count === 0) await homework.start(ana);
    }

    const answers = await Promise.all([1, 2, 3, 4].map(() => group.call('DELETE', `/pupils/${ben.id}`)));
    expect(answers.map(({ status }) => status)).toContain(204);
    for (const { status, body } of answers)
      if (status !== 204) expect(body.error.message).toBe(REFUSALS['unknown_pupil.class']);
    const left = await everythingIn(server);
    expect(left).not.toMatch(/"Ben\\?"/);
    expect(left).toMatch(/"Ana\\?"/);
  });

  test("a class's page is sent again only when it has changed, and its hardest words are this term's", async () => {
    const server = await start();
    const group = await newClass(server, ['Ana']);
    const [ana] = group.pupils;
    const poll = (held = '') =>
      fetch(new URL(`api/classes/${group.id}`, server.url), {
        headers: { Authorization: `Bearer ${group.key}`, 'If-None-Match': held },
      });
    const homework = [await group.setHomework(), await group.setHomework()];
    const etag = (await poll()).headers.get('ETag');
    expect((await poll(etag)).status).toBe(304);

    for (const { start: begin } of homework) await playWords(await begin(ana), 3, ['ox']);
    expect(await (await poll(etag)).json()).toMatchObject({
      pupils: [{ hard: ['ox'] }],
      work: [{ finished: [ana.id] }, { finished: [ana.id] }],
      hardest: [{ phrase: 'ox', played: 1, missed: 1 }],
    });
    await runSql(
      server.db,
      `UPDATE results SET played_at = played_at - ${(CLASSES.termDays + 1) * DAY}; UPDATE reports SET revision = revision + 1`,
    );
    expect(await group.read()).toMatchObject({ pupils: [{ hard: ['ox'] }], hardest: [] });
  });

  test("a report's changes bring a copy of it up to date, and carry only who has changed", async () => {
    const group = await newClass(await start(), ['Ana', 'Ben', 'Cy']);
    const { start: begin, report } = await group.setHomework();
    let [held, since] = [undefined, 0];
    async function poll() {
      const { body } = await report.call('GET', `/changes?since=${since}`);
      [held, since] = [reportAfter(body, held?.players), body.revision];
      expect(JSON.parse(JSON.stringify(held))).toEqual(await report.read());
      return namesOf(body.players);
    }
    const [ana, ben] = [await begin(group.pupils[0]), await begin(group.pupils[1])];
    await playWords(ana, 2, ['cat']);
    expect([await poll(), await poll()]).toEqual([['Ana', 'Ben'], []]);
    await playWords(ben, 1);
    expect(await poll()).toEqual(['Ben']);
    await group.call('PATCH', `/pupils/${group.pupils[0].id}`, { name: 'Zoe' });
    expect(await poll()).toEqual(['Zoe']);
  });

  test("a class keeps its work while it is used, and then goes with all that is its pupils'", async () => {
    const server = await start();
    const group = await newClass(server, ['Ana']);
    const pupil = await (await group.setHomework()).start(group.pupils[0]);
    await playWords(pupil, 1);
    pupil.socket.close();
    await letDaysPass(server, 390);
    await group.homeOf(group.pupils[0]);
    await letDaysPass(server, 380);
    await letGracePass(server);
    expect((await group.read()).work).toHaveLength(1);
    await letDaysPass(server, 402);
    await letGracePass(server);
    expect(await everythingIn(server)).toBe('[]');
  });
});

test('a class’s lesson has its list’s name from the moment its room opens', async () => {
  const { call, read } = await newClass(await startServer(), ['Ana']);
  const settings = { race: true, judge: 'file', list: 'animals', lobby: true };
  await call('POST', '/rooms', { name: 'Ms Ito', role: 'spectator', settings });
  expect((await read()).work).toMatchObject([{ kind: 'lesson', title: 'Animals', list: 'animals' }]);
});
