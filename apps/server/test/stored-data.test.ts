import { expect, test } from 'vitest';
import { connect, post, request, startServer } from './client.ts';
import { loadFormat } from './old-formats.ts';
import { describeStores } from './stores.ts';
import { api, playWords, reportAt } from './teaching.ts';

async function expectFormat1(db, keys) {
  const server = await startServer([], { db });
  const withKey = async (path, { key }) =>
    (await request(server, path, undefined, { Authorization: `Bearer ${key}` })).body;

  const [judge, suspect] = [await connect(server, keys.judge), await connect(server, keys.suspect)];
  expect(judge.view).toMatchObject({
    players: [
      { name: 'Ada', role: 'suspect', losses: 1 },
      { name: 'Ben', role: 'judge', wins: 1 },
    ],
    round: { number: 2, board: '___É __ ____', phrase: 'Café au lait', clue: 'A drink' },
  });
  await suspect.act('guess', { id: 'last', letter: 'e' });
  await suspect.guess('cafulit');
  const { rounds } = (await request(server, `api/rooms/${judge.code}/rounds`)).body;
  expect(rounds).toMatchObject([{ outcome: 'won' }, { phrase: 'Hangman', missesLeft: 5 }]);

  const voter = await connect(server, keys.voter);
  await voter.guess('ñ');
  expect(voter.view).toMatchObject({ round: { board: '__Ñ__' }, match: { round: 1, of: 3 } });

  const own = await connect(server, keys.own);
  await own.guess('bat');
  await own.act('next');
  expect(own.view.round.clue).toBe('Purrs');
  expect(JSON.stringify(await withKey(`api/lists/${keys.list.id}/entries`, keys.list))).toContain(
    'Worn on the head',
  );

  const clever = await connect(server, keys.clever);
  await clever.guess('chat');
  expect(clever.view.round).toMatchObject({ status: 'won', wrong: ['B', 'C'], phrase: 'hat' });

  expect((await connect(server, keys.daily)).view.puzzle).toEqual({ kind: 'daily', date: '2026-12-25' });
  expect(await withKey(`api/challenges/${keys.challenge.id}/results`, keys.challenge)).toMatchObject({
    phrase: 'zebra',
    results: [{ name: 'Ben', status: 'won', misses: 1 }],
  });
}

/** Each is given `seat(name)`, which connects to one of the fixture's seats. */
const FORMAT_2 = {
  async answers(server, { answers, seats }) {
    const teachers = {
      [seats.racer.token]: seats.raceTeacher,
      [seats.firstInTurn.token]: seats.turnsTeacher,
    };
    for (const { path, key, answer } of answers) {
      const { body, text } = await api(server, 'GET', path, key);
      // The other pupils' results are now the teacher's to read.
      if (teachers[key]) {
        const { rounds } = (await api(server, 'GET', path, teachers[key].token)).body;
        for (const [index, { results, winners }] of rounds.entries())
          Object.assign(body.rounds[index], { results, winners });
      }
      if (typeof answer === 'string') expect(text, path).toBe(answer);
      else {
        const { keptUntil, ...lasting } = answer;
        expect(body, path).toMatchObject(lasting);
        expect('keptUntil' in body, path).toBe(keptUntil !== undefined);
      }
    }
  },

  async duels(server, { former }, seat) {
    const [judge, suspect] = [await seat('duelJudge'), await seat('duelSuspect')];
    expect(judge.view).toMatchObject({
      mode: 'duel',
      players: [
        { name: 'Ada', role: 'suspect', losses: 1 },
        { name: 'Ben', role: 'judge', wins: 1 },
      ],
      round: { board: '___É __ ____', wrong: ['Z'], clue: 'A drink', last: { by: 'Ada', letter: 'E' } },
    });
    await suspect.guess('cafulit');
    expect(suspect.view.round).toMatchObject({ status: 'won', winners: ['Ada'] });

    const idle = await seat('idleSuspect');
    await idle.guess('oer');
    expect(idle.view.round).toMatchObject({ status: 'won', phrase: 'otter' });

    const left = await seat('leftBehind');
    expect(left.view).toMatchObject({ left: 'Cy', players: [{ name: 'Ada' }] });
    await post(server, `api/rooms/${former.code}/players`, { name: 'Cy', formerToken: former.token });
    await left.sees({ players: [{ name: 'Ada' }, { name: 'Cy', wins: 1 }] });

    expect((await seat('matchGuest')).view).toMatchObject({
      match: { round: 2, of: 2, over: true, winners: ['Ben'] },
      standings: [
        { name: 'Ada', losses: 2 },
        { name: 'Ben', wins: 2 },
      ],
    });
  },

  async groups(_server, _keys, seat) {
    const timed = await seat('timedSuspect');
    expect(timed.view.round.notice).toMatchObject({ kind: 'timeUp', name: 'Ben' });
    await timed.guess('l');
    expect(timed.view.round.board).toBe('L___');

    const voter = await seat('lateVoter');
    expect(voter.view.round.votes).toMatchObject([{ attempt: { letter: 'Ñ' } }]);
    await voter.guess('ñ');
    expect(voter.view.round.board).toBe('__Ñ_');
  },

  async solos(_server, _keys, seat) {
    const own = await seat('own');
    expect(own.view.round.board).toBe('_A_');
    await own.guess('tbh');
    expect(own.view.round).toMatchObject({ status: 'won', phrase: 'hat' });

    const clever = await seat('clever');
    await clever.guess('i');
    expect([...clever.view.round.wrong, ...clever.view.round.hits].sort()).toEqual(['A', 'E', 'I']);

    const oneScreen = await seat('oneScreen');
    await oneScreen.guess('oapi');
    expect(oneScreen.view.round).toMatchObject({ status: 'won', phrase: 'okapi' });
    expect((await seat('computerJudge')).view.round.winners).toHaveLength(1);
  },

  async lessons(server, { seats, pass }, seat) {
    const played = async ({ code, token }) =>
      (await reportAt(server, `rooms/${code}`, token).read()).players.map(
        ({ name, results }) => `${name}: ${results.map(({ phrase, outcome }) => `${phrase} ${outcome}`)}`,
      );
    const [racer, slow] = [await seat('racer'), await seat('slowRacer')];
    const projector = await connect(server, { code: racer.code, pass });
    expect(projector.view.teams).toHaveLength(2);
    expect(racer.view.round.board).toBe('BI__');
    await racer.guess('rd');
    await slow.guess('z');
    expect(await played(seats.raceTeacher)).toEqual([
      'Jo: cat won,ox won,bird won',
      'Kit: cat lost,ox won,bird lost',
      'Lu: cat won,ox lost,bird won',
      'Mo: cat won',
    ]);

    const pupils = [await seat('firstInTurn'), await seat('secondInTurn')];
    await pupils.find(({ view }) => view.you.can.includes('guess')).act('solve', { phrase: 'bird' });
    expect(await played(seats.turnsTeacher)).toEqual([
      'Jo: ox won,cat lost,bird won',
      'Zoë: ox won,cat lost,bird won',
    ]);
  },

  async homework(server, { homework, hardWords, seats }, seat) {
    const halfDone = await seat('halfDone');
    expect(halfDone.view.round).toMatchObject({ number: 2, wrong: ['Q'] });
    await playWords(halfDone, 2);
    await playWords(await seat('notBegun'), 3, ['ox']);
    await playWords(await seat('practice'), 1);
    expect((await seat('finished')).view.match).toMatchObject({ of: 3, over: true });
    await post(server, `api/assignments/${homework.id}/rooms`, { name: 'ADA', again: true });
    const { players } = await reportAt(server, `assignments/${homework.id}`, homework.key).read();
    expect(players.map((each) => [each.name, each.attempt, each.finished, each.results.length])).toEqual([
      ['=Ben', 1, true, 3],
      ['Ada', 1, true, 3],
      ['ada', 2, true, 3],
      ['ADA', 3, false, 0],
      ['Cy', 1, true, 3],
      ['Eve', 1, true, 3],
    ]);

    const { code, token } = seats.secondStart;
    const practice = await connect(server, (await api(server, 'POST', `rooms/${code}/practice`, token)).body);
    expect(practice.view.round).toMatchObject({ board: '__', clue: 'Pulls a plough' });
    const settings = { judge: 'file', list: hardWords };
    const hard = await post(server, 'api/rooms', { name: 'Ada', role: 'suspect', settings });
    expect((await connect(server, hard)).view.round).toMatchObject({ board: '___', clue: 'Purrs' });
  },

  async puzzles(server, { challenge, dailies, date }, seat) {
    await (await seat('unfinishedChallenger')).guess('ebra');
    const { body } = await api(server, 'GET', `challenges/${challenge.id}/results`, challenge.key);
    expect(body.results).toHaveLength(5);
    expect(body.results.find(({ name }) => name === 'Di')).toMatchObject({ status: 'won', misses: 1 });

    for (const [language, phrase] of Object.entries(dailies)) {
      const daily = await seat(`daily-${language}`);
      await daily.act('solve', { phrase });
      expect(daily.view).toMatchObject({ puzzle: { kind: 'daily', date }, round: { status: 'won' } });
    }
  },
};

describeStores((database) => {
  test('a database of format 1 opens whole, and its rooms play on', async () => {
    const db = await database();
    await expectFormat1(db, await loadFormat(1, db));
  });

  test('a database of format 2 gives the answers that it gave then, and its rooms play on', async () => {
    const db = await database();
    const keys = await loadFormat(2, db);
    const server = await startServer(['--no-rate-limit'], { db });
    const seat = (name) => connect(server, keys.seats[name]);
    for (const check of Object.values(FORMAT_2)) await check(server, keys, seat);
  });
});
