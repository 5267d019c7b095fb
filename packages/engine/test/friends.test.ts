import { describe, expect, test } from 'vitest';
import { askForSeat, gameView, seatOf, withdrawRequest } from '../src/index.ts';
import { openTable, seatSuspects } from './table.ts';

const DAY = 24 * 60 * 60;

async function ask(table, name) {
  table.room = await askForSeat(table.room, { name, tokenHash: `token of ${name}` }, table.world);
  return table.view().asking.at(-1);
}

const offered = ({ you }) => you.can.filter((type) => !you.hidden?.includes(type));
const gameOf = (table, seat) => gameView(table.room, seatOf(table.room, seat));

describe('asking for a seat', () => {
  test('only the host is told the name, and one command adds a seat in the middle of a round', async () => {
    const table = await seatSuspects(1, 'cat');
    await table.guess(2, 'c');
    const request = await ask(table, 'Cy');
    expect(table.view(1).you.requests).toEqual([{ id: request, name: 'Cy' }]);
    expect(JSON.stringify([table.view(2), table.view()])).not.toMatch(/Cy/);
    expect(await table.refusal(2, 'admit', { request })).toBe('not_host');
    await table.act(1, 'admit', { request });
    expect(table.view()).toMatchObject({
      asking: undefined,
      settings: { suspects: 2 },
      round: { board: 'C__' },
    });
    expect(seatOf(table.room, 3)).toMatchObject({ name: 'Cy', tokenHash: 'token of Cy', waiting: true });
    expect(await table.refusal(1, 'admit', { request })).toBe('no_request');
  });

  test('a lock answers those who wait, and it and the filter refuse a request', async () => {
    const table = await seatSuspects(1, 'cat');
    await expect(ask(table, 'darn')).rejects.toMatchObject({ code: 'filtered' });
    await expect(ask(table, ' ')).rejects.toMatchObject({ code: 'no_name' });
    await ask(table, 'Cy');
    await table.act(1, 'lock', { locked: true });
    expect(table.view().asking).toBeUndefined();
    await expect(ask(table, 'Di')).rejects.toMatchObject({ code: 'locked' });
  });

  test('a host is shown eight requests in ten minutes that are declined or withdrawn, and no more', async () => {
    const table = await seatSuspects(1, 'cat');
    for (let count = 0; count < 4; count++) {
      await table.act(1, 'decline', { request: await ask(table, 'Cy') });
      await ask(table, 'Di');
      table.room = await withdrawRequest(table.room, 'token of Di', table.world);
    }
    await expect(ask(table, 'Ed')).rejects.toMatchObject({ code: 'too_many_requests' });
    await table.wait(600);
    await ask(table, 'Ed');
    expect(table.view(1).you.requests).toMatchObject([{ name: 'Ed' }]);
  });
});

test('a room with a lobby is not solo, whoever judges', async () => {
  expect((await openTable('suspect', { judge: 'file', lobby: true })).view().mode).toBe('duel');
  expect((await openTable('suspect', { judge: 'file' })).view().mode).toBe('solo');
});

describe('a duel at a move a day', () => {
  test('rounds count, and the roles swap, whoever is away', async () => {
    const table = await seatSuspects(1, 'cat');
    await table.drop(1);
    await table.wait(DAY);
    expect([gameOf(table, 1).move, gameOf(table, 2).move]).toEqual(['theirs', 'yours']);
    await table.guess(2, 'cat');
    expect(table.view()).toMatchObject({
      unhurried: true,
      players: [{ losses: 1 }, { wins: 1 }],
    });
    expect(gameOf(table, 2)).toMatchObject({ move: 'yours', others: ['P1'], score: { own: 1, other: 0 } });
    await table.act(2, 'next');
    expect(table.roles()).toEqual(['suspect', 'judge']);
    await table.act(2, 'setPhrase', { phrase: 'dog' });
    expect(gameOf(table, 1)).toMatchObject({ move: 'yours', score: { own: 0, other: 1 } });
    expect(offered(table.view(2))).not.toContain('seatComputer');
  });

  test('a deal in place of an absent judge is offered after a minute, and changing the room after a week', async () => {
    const table = await seatSuspects(1, 'a', { swap: false });
    await table.act(1, 'skip');
    await table.drop(1);
    expect(table.round().dealIn).toBe(60_000);
    await table.wait(60);
    const ways = ['deal', 'skip', 'settings', 'lock'];
    expect(table.view(2).you.can).toEqual(expect.arrayContaining(ways));
    expect(offered(table.view(2)).filter((type) => ways.includes(type))).toEqual(['deal']);
    await table.wait(7 * DAY);
    expect(offered(table.view(2))).toEqual(expect.arrayContaining(ways));
    await table.act(2, 'remove', { player: 1 });
    expect(table.view()).toMatchObject({ host: { id: 2 }, freeSeats: ['judge'], unhurried: undefined });
  });
});

test.each([
  ['before', 4, undefined],
  ['before', 1, undefined],
  ['after', 4, 'cat'],
])(
  'a host who goes to send the link %s setting a phrase for %i is waited for five minutes',
  async (_, suspects, phrase) => {
    const table = await openTable('judge', { suspects });
    if (phrase) await table.act(1, 'setPhrase', { phrase });
    await table.drop(1);
    await table.wait(30);
    await table.join();
    await table.wait(269);
    expect(offered(table.view(2)).filter((type) => ['deal', 'skip', 'settings'].includes(type))).toEqual([]);
    await table.wait(1);
    expect(offered(table.view(2))).toContain(phrase ? 'skip' : 'deal');
    await table.connect(1);
    expect(table.view().host.id).toBe(1);
  },
);
