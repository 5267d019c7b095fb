import { refusal } from '../refusals.ts';
import { openRound, withScoresCleared } from './dealing.ts';
import { ANYTIME_SETTINGS, type Settings } from './settings.ts';
import { humanSuspects, isOver, isUnderWay, judgeOf, type Room, withRound, withSeat } from './state.ts';
import type { World } from './world.ts';

/** Settings that decide which phrase is dealt. */
const DEALING: readonly (keyof Settings)[] = [
  'judge',
  'list',
  'order',
  'length',
  'language',
  'accents',
  'difficulty',
  'cunning',
];

function checkTiming(room: Room, changed: (keyof Settings)[]): void {
  if (changed.every((key) => ANYTIME_SETTINGS.includes(key))) return;
  if (room.puzzle || changed.includes('oneScreen')) {
    throw refusal('fixed_setting');
  }
  const chosen = room.round.status === 'guessing' && room.settings.judge === 'human';
  if (isUnderWay(room) || (chosen && changed.some((key) => DEALING.includes(key)))) {
    throw refusal('round_running.setting');
  }
}

/** When the server takes over as judge, the human one joins the suspects. */
function reseatJudge(room: Room): Room {
  const judge = judgeOf(room);
  if (!judge || room.settings.judge === 'human') return room;
  const reseated = withSeat(room, judge.id, { role: 'suspect' });
  const suspects = Math.max(room.settings.suspects, humanSuspects(reseated).length);
  return { ...reseated, settings: { ...room.settings, suspects } };
}

function restartMatch(room: Room): Room {
  if (isOver(room)) return { ...room, matchFrom: room.round.number + 1 };
  return withScoresCleared({ ...room, matchFrom: room.round.number });
}

export async function configure(room: Room, change: Partial<Settings>, world: World): Promise<Room> {
  const settings = { ...room.settings, ...change };
  const keys = Object.keys(change) as (keyof Settings)[];
  const changed = keys.filter((key) => settings[key] !== room.settings[key]);
  checkTiming(room, changed);
  const seated = humanSuspects(room).length;
  if (settings.suspects < seated) {
    throw refusal('seats_taken', seated);
  }
  let next = reseatJudge({ ...room, settings });
  if (changed.includes('rounds') && settings.rounds > 0) next = restartMatch(next);
  if (changed.includes('clock')) next = withRound(next, { deadline: undefined });
  const { number, play } = next.round;
  if (changed.some((key) => DEALING.includes(key))) {
    next = { ...next, source: await world.describe(settings) };
    const classWaits = !play && room.settings.judge !== 'human';
    if (!isOver(next) && !classWaits) return openRound(next, { number }, world);
    // A trial deal, so that a length that the list lacks is refused now and not at the next round.
    if (settings.judge !== 'human') await world.deal(settings, next.deck);
    return next;
  }
  if (!play || isOver(next) || !changed.includes('misses')) return next;
  return withRound(next, { play: { ...play, misses: settings.misses } });
}
