import { setTimeout as sleep } from 'node:timers/promises';
import { openHangman } from '../clients/hangman.ts';
import { several } from '../clients/table.ts';
import { seatPairs } from '../load.ts';
import { Pair } from '../pair.ts';
import { figure, interleave, ratioTarget, type Scenario } from '../scenario.ts';
import { BARE, BOARDGAME, COLYSEUS, HANGMAN, type Running } from '../systems.ts';

const KIB = 2 ** 10;
const MIB = 2 ** 20;
/** A seat whose player has left is written once more after this, when it counts as away. */
const LAST_WRITE = 6_000;

export const idle: Scenario = async ({ runs, length }) => {
  const systems = [HANGMAN, BARE, COLYSEUS, BOARDGAME];
  const added = Math.round(1_500 * length);
  const of = await interleave(systems, Math.ceil(runs / 2), async (running) => {
    // The first rooms pay for compiled code and for the heap's growth to its working size.
    await seatPairs(running, 500, 2);
    const before = await running.readCollected();
    await seatPairs(running, added, 2);
    const after = await running.readCollected();
    const each = (kind: 'heap' | 'resident') => (after[kind] - before[kind]) / (added * 4) / KIB;
    return { heap: each('heap'), resident: each('resident') };
  });
  const rows = systems.map((each) => [each.name, figure(of(each).heap, 1), figure(of(each).resident, 1)]);
  return {
    title: 'An idle connection, with its share of the room',
    table: [['', 'Heap, KiB', 'Resident, KiB'], ...rows],
    targets: (['heap', 'resident'] as const).map((kind) =>
      ratioTarget(
        `Memory for an idle connection (${kind}), against bare`,
        of(HANGMAN)[kind] / of(BARE)[kind],
        1.5,
      ),
    ),
  };
};

async function comeAndGo(running: Running, rooms: number) {
  await several(rooms, async () => {
    const pair = new Pair(await openHangman([running.url], 1));
    await pair.guess();
    pair.table.close();
  });
  await sleep(LAST_WRITE);
  return running.readCollected();
}

export const churn: Scenario = async ({ length }) => {
  const rooms = Math.round(10_000 * length);
  const of = await interleave([HANGMAN], 1, async (running) => {
    const before = await comeAndGo(running, 1_000);
    const after = await comeAndGo(running, rooms);
    return {
      heapBefore: before.heap / MIB,
      heapAfter: after.heap / MIB,
      residentBefore: before.resident / MIB,
      residentAfter: after.resident / MIB,
    };
  });
  const { heapBefore, heapAfter, residentBefore, residentAfter } = of(HANGMAN);
  return {
    title: 'Rooms that come and go',
    table: [
      ['', 'Heap, MiB', 'Resident, MiB'],
      ['After 1,000 rooms', figure(heapBefore, 1), figure(residentBefore)],
      [`After ${figure(rooms)} more`, figure(heapAfter, 1), figure(residentAfter)],
    ],
    targets: [
      ratioTarget(`Heap after ${figure(rooms)} rooms have come and gone`, heapAfter / heapBefore, 1.1),
    ],
  };
};
