import { afterAll, beforeAll, expect, test } from 'vitest';
import { connect, eventually, host, join, post, request, table } from './client.ts';
import { serve } from './process.ts';
import { describeStores } from './stores.ts';

const refusal = (code) => ({
  ok: false,
  error: expect.objectContaining({ code, message: expect.any(String) }),
});

describeStores((database) => {
  let server;
  beforeAll(async () => {
    server = await serve([], { db: await database() });
  });
  afterAll(() => server.stop());

  test('a judge and a suspect play a round while a spectator watches, then swap', async () => {
    const { judge, suspect, spectator } = await table(server, 'Hangman');
    await suspect.guess('EtA');
    const round = { number: 1, board: '_A___A_', wrong: ['E', 'T'], missesLeft: 4, turn: 3 };
    await spectator.sees({ you: { role: 'spectator' }, round });
    await judge.sees({ round: { ...round, phrase: 'Hangman' } });
    expect(JSON.stringify([suspect.heard, spectator.heard])).not.toMatch(/hangman/i);

    await suspect.act('solve', { phrase: 'hang man' });
    await spectator.sees({
      round: { status: 'won', board: 'HANGMAN', phrase: 'Hangman' },
      players: [
        { name: 'Ada', role: 'judge', wins: 0, losses: 1, connected: true },
        { name: 'Ben', role: 'suspect', wins: 1, losses: 0, connected: true },
      ],
    });
    await suspect.act('next');
    await judge.sees({ you: { role: 'suspect' }, round: { number: 2, status: 'choosing', board: '' } });
    await suspect.act('setPhrase', { phrase: 'zebra' });
    await judge.sees({ round: { board: '_____' } });
    expect(JSON.stringify(judge.heard)).not.toMatch(/zebra/i);
  });

  test('only the seat whose move it is can make it', async () => {
    const { judge, suspect, spectator } = await table(server, 'cat');
    expect(await judge.send('guess', { letter: 'c' })).toEqual(refusal('not_suspect'));
    expect(await spectator.send('guess', { letter: 'c' })).toEqual(refusal('spectator'));
    expect(await suspect.send('setPhrase', { phrase: 'dog' })).toEqual(refusal('not_judge'));
    expect(await suspect.send('guess', { letter: 'c', round: 2 })).toEqual(refusal('wrong_round'));
    expect(await suspect.send('next')).toEqual(refusal('round_running'));
  });

  test('a command id applies once, even after its round has ended, and a refused id is not kept', async () => {
    const { suspect } = await table(server, 'a');
    expect(await suspect.send('guess', { id: 'x', letter: '7' })).toEqual(refusal('not_a_letter'));
    await Promise.all([1, 2, 3].map(() => suspect.act('guess', { id: 'x', letter: 'z' })));
    await suspect.guess('a');
    await suspect.act('next', { id: 'y' });
    const { version } = suspect.view;
    await suspect.act('next', { id: 'y', round: 1 });
    expect(suspect.view).toMatchObject({ version, round: { number: 2 } });
    expect((await request(server, `api/rooms/${suspect.code}/rounds/1`)).body).toMatchObject({
      missesLeft: 5,
    });
  });

  test('guesses sent without waiting apply in order', async () => {
    const { suspect } = await table(server, 'cat');
    await Promise.all([...'zyxwv'].map((letter) => suspect.act('guess', { letter })));
    expect(suspect.view.round.wrong).toEqual([...'ZYXWV']);
  });

  test('a code is accepted in any case and script, and an unknown room, token or protocol is refused', async () => {
    const { code } = await host(server, 'judge');
    expect(code).toMatch(/^[^AEIOUY0134]{6}$/);
    await join(
      server,
      code.toLowerCase().replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]),
      'Ben',
    );
    await expect(connect(server, { code: 'ZZ00ZZ' })).rejects.toMatchObject({ code: 'unknown_room' });
    await expect(connect(server, { code, token: 'nope' })).rejects.toMatchObject({ code: 'unknown_token' });
    await expect(connect(server, { code, protocol: 2 })).rejects.toMatchObject({
      message: expect.stringMatching(/protocol 1/),
    });
    expect((await request(server, 'api/rooms/ZZ00ZZ/players', { name: 'Cy' })).status).toBe(404);
  });

  test('of many who ask for the last seat at once, one gets it', async () => {
    const { code } = await host(server, 'judge');
    const asked = [...'abcdef'].map((name) => request(server, `api/rooms/${code}/players`, { name }));
    const statuses = (await Promise.all(asked)).map(({ status }) => status);
    expect(statuses.sort()).toEqual([201, 409, 409, 409, 409, 409]);
  });

  test('a seat is connected while any of its tabs is', async () => {
    const { code, judge, suspect } = await table(server, 'cat');
    const tab = await connect(server, { code, token: suspect.token });
    suspect.socket.close();
    await tab.guess('c');
    await judge.sees({ round: { board: 'C__' }, players: [{}, { connected: true }] });
    tab.socket.close();
    await judge.sees({ players: [{}, { connected: false }] });
  });

  test('a spectator is counted, and changes nothing by arriving', async () => {
    const { code, judge } = await table(server, 'cat');
    const { version } = judge.view;
    const late = await connect(server, { code });
    await eventually(() => expect(judge.messages('audience').at(-1)).toBe(2));
    expect(late.view.version).toBe(version);
    late.socket.close();
    await eventually(() => expect(judge.messages('audience').at(-1)).toBe(1));
  });

  test("someone who takes over the judge's seat is not told the phrase", async () => {
    const { code, judge, suspect } = await table(server, 'zebra');
    await judge.act('leave');
    const heir = await join(server, code, 'Cy', 'judge');
    expect(await heir.send('clue', { clue: 'zebra' })).toEqual(refusal('not_your_phrase'));
    expect(await heir.emit('chat', { text: 'lion' })).toEqual({ ok: true });
    await suspect.guess('z');
    await heir.sees({ round: { board: 'Z____' } });
    expect(JSON.stringify(heir.heard)).not.toMatch(/zebra/i);
  });

  test('a removed player is told, and their token stops working', async () => {
    const { code, judge, suspect } = await table(server, 'cat');
    await judge.act('remove', { player: suspect.view.you.id });
    await eventually(() => expect(suspect.socket.connected).toBe(false));
    expect(suspect.messages('closed')).toMatchObject([{ code: 'unseated' }]);
    await expect(connect(server, { code, token: suspect.token })).rejects.toMatchObject({
      code: 'unknown_token',
    });
  });

  test("chat reaches the room, except the judge's message that holds the phrase", async () => {
    const { judge, suspect, spectator } = await table(server, 'polar bear');
    expect(await judge.emit('chat', { text: 'It is a POLAR-BEAR!' })).toEqual(refusal('chat_has_phrase'));
    expect(await suspect.emit('chat', { text: 'polar bear?' })).toEqual({ ok: true });
    expect(await spectator.emit('react', { emoji: '👏' })).toEqual({ ok: true });
    await eventually(() => expect(spectator.messages('reaction')).toEqual([{ emoji: '👏' }]));
    expect(spectator.messages('chat')).toEqual([
      { id: expect.any(String), player: 2, name: 'Ben', text: 'polar bear?' },
    ]);
    await judge.act('settings', { settings: { chat: false } });
    expect(await suspect.emit('chat', { text: 'hello' })).toEqual(refusal('chat_off'));
  });

  test('the turn clock passes the turn at no cost', async () => {
    const { suspect } = await table(server, 'cat', { suspects: 2, clock: 1 });
    const other = await join(server, suspect.code, 'Cy');
    await other.sees({ round: { awaited: [3], missesLeft: 6, timeLeft: expect.any(Number) } });
  });

  test('the daily puzzle is the same for everyone, and only for a date that is current somewhere', async () => {
    const date = new Date().toISOString().slice(0, 10);
    const seats = await Promise.all(['Ada', 'Ben'].map((name) => post(server, 'api/daily', { name, date })));
    const phrases = [];
    for (const seat of seats) {
      const player = await connect(server, seat);
      for (const letter of 'qzxjkvwbyfgmphcdu') await player.send('guess', { letter });
      phrases.push(player.view.round.phrase);
      expect(await player.send('next')).toEqual(refusal('one_round'));
    }
    expect(phrases).toEqual([expect.stringMatching(/^[a-z]{6,9}$/), phrases[0]]);
    expect((await request(server, 'api/daily', { name: 'Cy', date: '2999-01-01' })).status).toBe(400);
  });

  test('each friend plays a challenge on their own board, and only its key shows how they did', async () => {
    const { id, key } = await post(server, 'api/challenges', { name: 'Ada', phrase: 'zebra', misses: 2 });
    const start = async (name) => connect(server, await post(server, `api/challenges/${id}/rooms`, { name }));
    const [ben, cy] = [await start('Ben'), await start('Cy')];
    await ben.guess('zebra');
    await cy.guess('x');
    const summary = await request(server, `api/challenges/${id}`);
    expect(JSON.stringify([cy.heard, summary])).not.toMatch(/zebra/i);
    const path = `api/challenges/${id}/results`;
    expect((await request(server, path, undefined, { Authorization: `Bearer ${id}` })).status).toBe(403);
    const { body } = await request(server, path, undefined, { Authorization: `Bearer ${key}` });
    expect(body.results.sort((a, b) => a.name.localeCompare(b.name))).toMatchObject([
      { name: 'Ben', status: 'won', misses: 0 },
      { name: 'Cy', status: 'guessing', misses: 1 },
    ]);
  });
});
