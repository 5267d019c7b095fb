import { randomUUID } from 'node:crypto';
import type { Action } from '@hangman/engine';
import { createRoom } from '../../../../../scripts/harness/client.ts';
import { type Line, openLine } from '../../kill/line.ts';
import { several } from '../clients/table.ts';
import { playAtRate, seatPairs, warmUp } from '../load.ts';
import { figure, interleave, type Scenario } from '../scenario.ts';
import { HANGMAN } from '../systems.ts';

const BY_FREQUENCY = [...'EARIOTNSLCUDPMHGBFYWKVXZJQ'];

async function moveAgainstCleverJudge(line: Line): Promise<void> {
  const { number, status, hits, wrong } = line.view().round;
  const letter = BY_FREQUENCY.find((each) => !hits.includes(each) && !wrong.includes(each)) ?? '';
  const action: Action = status === 'guessing' ? { type: 'guess', letter } : { type: 'next' };
  const refusal = await line.send({ id: randomUUID(), round: number, ...action });
  if (refusal) throw new Error(`A clever room refused a move: ${refusal.message}`);
}

export const clever: Scenario = async ({ runs, length }) => {
  const seconds = 4 * length;
  const of = await interleave([HANGMAN], runs, async (running) => {
    const pairs = await seatPairs(running, 50, 2);
    await warmUp(pairs, 24);
    const lines = await several(10, async () =>
      openLine(running.url, await createRoom(running.url, 'suspect', { judge: 'clever' })),
    );
    await Promise.all(lines.map(moveAgainstCleverJudge));
    const quiet = await playAtRate(running, pairs, 100, seconds);
    let [thinking, moves] = [true, 0];
    const thinkers = lines.map(async (line) => {
      for (; thinking; moves++) await moveAgainstCleverJudge(line);
      line.close();
    });
    const busy = await playAtRate(running, pairs, 100, seconds);
    thinking = false;
    await Promise.all(thinkers);
    return {
      quiet50: quiet.p50,
      quiet99: quiet.p99,
      busy50: busy.p50,
      busy99: busy.p99,
      pace: moves / seconds,
    };
  });
  const { quiet50, quiet99, busy50, busy99, pace } = of(HANGMAN);
  return {
    title: 'A guess in a plain room (50 rooms, 100 guesses a second)',
    table: [
      ['', 'p50, ms', 'p99, ms'],
      ['Alone', figure(quiet50, 2), figure(quiet99, 1)],
      [`While ten clever rooms make ${figure(pace)} moves a second`, figure(busy50, 2), figure(busy99, 1)],
    ],
    targets: [],
  };
};
