import { describe, expect, test } from 'vitest';
import { openDuel, openRoom, pass } from './room.ts';

describe('the outbox', () => {
  test('plays guesses made without a connection, in order, when it returns', async () => {
    const { suspect } = await openDuel('cat');
    await suspect.cut();
    for (const letter of 'xcy') void suspect.act({ type: 'guess', letter });
    await pass(3);
    expect(suspect.now()).toMatchObject({
      link: 'offline',
      pending: { length: 3 },
      view: { round: { wrong: [] } },
    });
    await suspect.mend();
    expect(suspect.now()).toMatchObject({
      pending: [],
      view: { round: { board: 'C__', wrong: ['X', 'Y'] } },
    });
  });

  test('sends a command again until it is answered, and it applies once', async () => {
    const { suspect } = await openDuel('cat');
    suspect.line.answersToLose = 2;
    const done = suspect.act({ type: 'hint' });
    await pass(2);
    expect(await done).toBe(true);
    expect(suspect.line.sent).toEqual(Array(3).fill(suspect.line.sent[0]));
    expect(suspect.now().view.round).toMatchObject({ board: 'C__', missesLeft: 5 });
  });

  test('waits out a passing fault, and shows any other refusal', async () => {
    const { suspect } = await openDuel('cat');
    suspect.line.refusal = { code: 'unavailable', message: 'Later.' };
    void suspect.act({ type: 'guess', letter: 'c' });
    await pass(2);
    expect(suspect.now()).toMatchObject({ refusal: undefined, pending: { length: 1 } });
    suspect.line.refusal = undefined;
    await pass(1);
    expect(await suspect.act({ type: 'guess', letter: 'c' })).toBe(false);
    expect(suspect.now().refusal.code).toBe('already_tried');
  });

  test('does not carry a guess over into the next round, and says so', async () => {
    const { judge, suspect } = await openDuel('cat', { swap: false });
    await suspect.cut();
    void suspect.act({ type: 'guess', letter: 'x' });
    await judge.send({ type: 'skip' });
    await judge.send({ type: 'setPhrase', phrase: 'dog' });
    await suspect.mend();
    expect(suspect.now()).toMatchObject({
      pending: [],
      refusal: { message: 'Your move did not arrive in time, so it was not played.' },
      view: { round: { number: 2, wrong: [] } },
    });
  });

  test('says nothing of a letter that was tapped after the winning one', async () => {
    const { suspect } = await openDuel('a');
    await suspect.cut();
    for (const letter of 'ax') void suspect.act({ type: 'guess', letter });
    await suspect.mend();
    expect(suspect.now()).toMatchObject({ refusal: undefined, view: { round: { status: 'won' } } });
  });

  test('drops a refusal with the next command from a form, and when the round ends', async () => {
    const { judge, suspect } = await openDuel('cat');
    await suspect.guess('cc');
    await suspect.send({ type: 'solve', phrase: 'cot' });
    expect(suspect.now().refusal).toBeUndefined();
    await suspect.guess('c');
    expect(suspect.now().refusal.code).toBe('already_tried');
    await judge.send({ type: 'skip' });
    expect(suspect.now().refusal).toBeUndefined();
  });

  test('takes a double click for one press', async () => {
    const { suspect } = await openDuel('zebra');
    await Promise.all([suspect.act({ type: 'hint' }), suspect.act({ type: 'hint' })]);
    expect(suspect.now().view.round.missesLeft).toBe(5);
    await pass(1);
    await suspect.act({ type: 'hint' });
    expect(suspect.now().view.round.missesLeft).toBe(4);
  });
});

describe('views', () => {
  test('that arrive late on one connection are ignored', async () => {
    const { suspect } = await openDuel('cat');
    const old = suspect.now().live;
    await suspect.guess('c');
    suspect.tell(old);
    expect(suspect.now().view.round.board).toBe('C__');
  });

  test('are believed on a new connection, so a restored backup shows, and gets no guess meant for another board', async () => {
    const { local, judge, suspect } = await openDuel('ab', { swap: false });
    const backup = local.room;
    await suspect.guess('ab');
    await suspect.moveOn();
    await judge.send({ type: 'setPhrase', phrase: 'dog' });
    await suspect.cut();
    void suspect.act({ type: 'guess', letter: 'd' });
    await judge.cut();
    local.room = backup;
    await judge.mend();
    const sent = suspect.line.sent.length;
    await suspect.mend();
    expect(suspect.line.sent).toHaveLength(sent);
    expect(suspect.now()).toMatchObject({ pending: [], view: { round: { number: 1, board: '__' } } });
    await suspect.guess('ab');
    await judge.send({ type: 'next' });
    expect(suspect.now()).toMatchObject({ ready: false, view: { round: { number: 1, status: 'won' } } });
  });
});

describe('a local room', () => {
  test('keeps time: the computer moves by itself', async () => {
    const { open } = await openRoom('judge');
    const judge = await open(1);
    await judge.send({ type: 'seatComputer', level: 'hard' });
    await judge.send({ type: 'setPhrase', phrase: 'cat' });
    await pass(8);
    expect(judge.now().view.round.winners).toEqual(['Computer']);
  });

  test('tells the phrase to its judge alone, and carries talk to everyone', async () => {
    const { open, judge, suspect } = await openDuel('zebra');
    const spectator = await open();
    await expect(judge.say('zebra')).rejects.toMatchObject({ code: 'chat_has_phrase' });
    await judge.say('Good luck');
    await spectator.react('👏');
    expect(judge.now().view.round.phrase).toBe('zebra');
    for (const other of [suspect, spectator]) {
      expect(other.now()).toMatchObject({
        messages: [{ name: 'P1', text: 'Good luck' }],
        reactions: [{ emoji: '👏' }],
      });
      expect(JSON.stringify(other.now())).not.toContain('zebra');
    }
  });

  test('translates a dealt name that comes with a reaction, and a watcher has none', async () => {
    const { open, suspect } = await openDuel('zebra', { dealtNames: true });
    const watcher = await open(undefined, undefined, {
      translateName: (name, dealt) => dealt && name.toUpperCase(),
    });
    await suspect.react('😂');
    await watcher.react('👏');
    const { name } = suspect.now().view.players.find(({ role }) => role === 'suspect');
    expect(watcher.now().reactions.map((each) => each.name)).toEqual([name.toUpperCase(), undefined]);
  });
});
