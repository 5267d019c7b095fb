import { describe, expect, test, vi } from 'vitest';
import {
  askForSeat,
  checkChatIsOn,
  isHostOrCreator,
  pairedSettings,
  pairWith,
  readChat,
  roundEnded,
  sendOn,
} from '../src/index.ts';
import { openTable } from './table.ts';

const WORDS = ['cat', 'dog', 'owl', 'hen', 'pig', 'fox'];
const CHOICES = WORDS.slice(0, 5);

async function waiting() {
  const table = await openTable('suspect', pairedSettings('en'), WORDS, { paired: true });
  async function seat(tokenHash = 'hash2') {
    table.room = await pairWith(table.room, tokenHash, table.world);
  }
  return Object.assign(table, { seat });
}

/** Seat 2 judges first. */
async function paired() {
  const table = await waiting();
  await table.seat();
  await table.connect(2);
  return table;
}

async function playRound(table) {
  const judge = table.round().awaited[0];
  await table.act(judge, 'setPhrase', { phrase: 'cat' });
  await table.guess(3 - judge, 'cat');
  return judge;
}

describe('waiting', () => {
  test('a room takes a partner only while its creator is connected and alone, and never the creator', async () => {
    const table = await waiting();
    const full = { code: 'no_free_seat' };
    await expect(table.seat('hash1')).rejects.toMatchObject(full);
    await table.drop(1);
    await expect(table.seat()).rejects.toMatchObject(full);
    await table.connect(1);
    await table.wait(600);
    expect(table.view(1).pairing).toEqual({ waited: 600_000 });
    await table.seat();
    await expect(table.seat('hash3')).rejects.toMatchObject(full);
    await expect(sendOn(table.room, 'OTHER', table.world)).rejects.toMatchObject(full);
  });

  test('a partner who never connects gives way to the next, and the wait goes on', async () => {
    const table = await waiting();
    await table.seat();
    await table.wait(15);
    expect(table.view(1)).toMatchObject({ pairing: { waited: 15_000 }, players: [{ id: 1 }] });
    await table.seat('hash3');
    await table.connect(3);
    expect(table.view(3).round.choices).toEqual(CHOICES);
  });

  test('nobody takes a seat by its code or by asking', async () => {
    const table = await waiting();
    await expect(table.join()).rejects.toMatchObject({ code: 'no_free_seat' });
    const asked = askForSeat(table.room, { name: 'Eve', tokenHash: 'x' }, table.world);
    await expect(asked).rejects.toMatchObject({ code: 'paired' });
  });
});

describe('a match', () => {
  test('names are dealt, nobody is host, and only the judge has the choices', async () => {
    const table = await paired();
    expect(table.view().players.map(({ name }) => name)).toEqual(['Red Fox', 'Blue Owl']);
    expect(table.view(1)).toMatchObject({ host: undefined, you: { can: ['leave'] } });
    expect(isHostOrCreator(table.room, table.room.seats[0])).toBe(false);
    expect(table.view(2)).toMatchObject({
      you: { can: ['setPhrase', 'leave'] },
      round: { choices: CHOICES, timeLeft: 45_000, dealIn: undefined },
    });
    expect(JSON.stringify([table.view(1), table.view()])).not.toMatch(/dog/i);
  });

  test('nothing that is typed is kept, so no view or record can show it', async () => {
    const table = await paired();
    expect(await table.refusal(2, 'setPhrase', { phrase: 'cat 555' })).toBe('not_a_choice');
    expect(await table.refusal(2, 'setPhrase', { phrase: 'cat', clue: 'call me' })).toBe('paired');
    await table.act(2, 'setPhrase', { phrase: 'Cat' });
    expect(table.view(2).you.can).toEqual(['leave']);
    expect(() => readChat(table.room, table.room.seats[0], 'hello', table.world)).toThrow(/Play anyone/);
    expect(() => checkChatIsOn(table.room)).not.toThrow();
    await table.act(1, 'solve', { phrase: 'zq-z 555' });
    expect(table.round()).toMatchObject({ missesLeft: 5, wrongPhrases: ['???'] });
    const before = table.room;
    await table.act(1, 'solve', { phrase: 'c.a.t 555' });
    expect(table.round()).toMatchObject({ status: 'won', last: { phrase: 'cat' } });
    expect(JSON.stringify([table.room, roundEnded(before, table.room)])).not.toMatch(/zq|t 555/i);
  });

  test('a wrong Solve costs one miss however often it is sent, and is forgotten with its round', async () => {
    const table = await paired();
    await table.act(2, 'setPhrase', { phrase: 'cat' });
    await table.act(1, 'solve', { phrase: 'dog' });
    await table.act(1, 'solve', { phrase: 'owl' });
    expect(await table.refusal(1, 'solve', { phrase: 'D-O-G' })).toBe('already_tried');
    expect(table.round().missesLeft).toBe(4);
    await table.guess(1, 'cat');
    expect(table.room.round).not.toHaveProperty('triedWhole');
    await table.act(1, 'next');
    await table.act(1, 'setPhrase', { phrase: 'dog' });
    await table.act(2, 'solve', { phrase: 'dog' });
    expect(table.round().status).toBe('won');
  });

  test('it has four rounds with swapping roles, and a rematch needs both', async () => {
    const table = await paired();
    const judges = [await playRound(table)];
    for (const starter of [1, 2, 1]) {
      await table.act(starter, 'next');
      judges.push(await playRound(table));
    }
    expect(judges).toEqual([2, 1, 2, 1]);
    await table.act(1, 'next');
    expect(await table.refusal(1, 'next')).toBe('no_rematch');
    await table.wait(600);
    expect(table.view()).toMatchObject({ match: { over: true }, round: { starters: [2] } });
    await table.act(2, 'next');
    expect(table.view().match).toEqual({ round: 1, of: 4, over: false });
  });

  const stages = {
    choosing: async () => {},
    guessing: (table) => table.act(2, 'setPhrase', { phrase: 'cat' }),
    'between rounds': playRound,
  };

  test.each([
    ['choosing', 45, 2],
    ['guessing', 45, 1],
    ['between rounds', 60, 1],
  ])('a stall while %s forfeits', async (stage, seconds, staller) => {
    const table = await paired();
    await stages[stage](table);
    await table.wait(seconds - 1);
    expect(table.view().match.over).toBe(false);
    await table.wait(1);
    expect(table.view()).toMatchObject({
      match: { over: true, winners: [table.player(3 - staller).name] },
      pairing: { forfeit: { player: staller, reason: 'time' } },
    });
    expect(await table.refusal(3 - staller, 'next')).toBe('no_rematch');
  });

  test.each(Object.keys(stages).flatMap((stage) => [1, 2].map((id) => [stage, id] as const)))(
    'leaving while %s forfeits, for seat %i',
    async (stage, leaver) => {
      const table = await paired();
      await stages[stage](table);
      const { name } = table.player(3 - leaver);
      await table.act(leaver, 'leave');
      expect(table.view()).toMatchObject({
        match: { over: true, winners: [name] },
        pairing: { forfeit: { player: leaver, reason: 'left' } },
      });
      await expect(table.rejoin(leaver)).rejects.toMatchObject({ code: 'no_free_seat' });
    },
  );

  test('each guess restarts the clock, and ten seconds without a network cost nothing', async () => {
    const table = await paired();
    await stages.guessing(table);
    await table.wait(40);
    await table.guess(1, 'z');
    await table.wait(44);
    await table.drop(1);
    await table.wait(10);
    await table.connect(1);
    await table.guess(1, 'cat');
    expect(table.view()).toMatchObject({ round: { status: 'won' }, match: { over: false } });
  });

  test('a closed tab forfeits although it is not that player’s move', async () => {
    const table = await paired();
    await stages.guessing(table);
    await table.drop(2);
    await table.wait(30);
    await table.guess(1, 'z');
    await table.wait(30);
    expect(table.view().pairing.forfeit).toMatchObject({ player: 2, reason: 'left' });
  });
});

test('ideas never come from someone’s own list', async () => {
  const table = await openTable('judge', { list: 'secret' }, WORDS);
  table.room = { ...table.room, source: { ...table.room.source, own: true } };
  const deal = vi.spyOn(table.world, 'deal');
  await table.act(1, 'ideas');
  expect(deal.mock.calls.map(([{ list }]) => list)).toEqual(Array(5).fill('english-easy'));
});

test('a friend’s judge alone is given ideas, and may still type another phrase', async () => {
  const table = await openTable('judge', {}, WORDS);
  await table.join();
  const { deck } = table.room;
  expect(await table.refusal(2, 'ideas')).toBe('not_judge');
  await table.act(1, 'ideas');
  expect([1, 2, undefined].map((seat) => table.view(seat).round.choices)).toEqual([
    CHOICES,
    undefined,
    undefined,
  ]);
  expect(table.room.deck).toBe(deck);
  await table.act(1, 'setPhrase', { phrase: 'zebra' });
  expect(table.view(1).round).toMatchObject({ phrase: 'zebra' });
});
