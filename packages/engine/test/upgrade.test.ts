import { expect, test } from 'vitest';
import { ROOM_FORMAT, upgradeRoom, viewsOf } from '../src/index.ts';
// Rooms as format 1 stored them, with the views that it gave. Never write them anew.
import stored from './fixtures/format-1.json';
import { openTable } from './table.ts';

async function reopen(name) {
  const table = await openTable('judge');
  table.room = upgradeRoom(stored[name].room);
  return table;
}

test.each(Object.keys(stored))('a format 1 room (%s) shows everyone all that it showed them', (name) => {
  const { room, views } = stored[name];
  const upgraded = JSON.parse(JSON.stringify(upgradeRoom(room)));
  expect(upgraded.format).toBe(ROOM_FORMAT);
  expect(upgradeRoom(upgraded)).toBe(upgraded);
  for (const view of views) {
    const you = { ...view.you, can: expect.arrayContaining(view.you.can) };
    expect(viewsOf(upgraded, 0)(view.you.id)).toMatchObject({ ...view, you });
  }
});

test('its running round goes on, and a skip takes back the points that it had given', async () => {
  const table = await reopen('turns');
  await table.guess(3, 'a');
  expect(table.round()).toMatchObject({ board: 'CA_', awaited: [2] });
  await table.act(1, 'skip');
  expect(table.view().players.map(({ points }) => points)).toEqual([0, 0, 0, 0]);
});

test('its finished round is not given to someone who took the seat afterwards', async () => {
  expect((await reopen('seatTaken')).round().results).toMatchObject([{ name: 'P1', outcome: 'lost' }]);
});

test('its finished match is ranked', async () => {
  const view = (await reopen('matchOver')).view();
  expect(view.standings.map(({ place }) => place)).toEqual([undefined, 1, 2]);
  expect([view.round.winners, view.match.winners]).toEqual([['P2', 'P3'], ['P2']]);
});

test('a program that kept a format 1 room can hand it to the engine as it is', async () => {
  const table = await openTable('judge');
  table.room = stored.vote.room;
  await table.guess(3, 'c');
  expect(table.round().board).toBe('C__');
});
