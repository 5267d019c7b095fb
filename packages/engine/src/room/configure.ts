import { LIMITS } from '../common/limits.ts';
import { refusal } from '../common/refusals.ts';
import type { Room } from '../stored/room.ts';
import { ANYTIME_SETTINGS, mayDodge, type Settings } from '../stored/settings.ts';
import { openRound } from './dealing.ts';
import { afterLengthChanges } from './match.ts';
import { modeOf } from './modes/modes.ts';
import { withNamesDealt } from './naming.ts';
import { isChoosing, isGuessing, isOver, isUnderWay, withRound } from './state/phases.ts';
import { humanSuspects, seatOf } from './state/seats.ts';
import type { World } from './state/world.ts';
import { dealTeams } from './teams.ts';

type Setting = keyof Settings;

/** Settings that decide which phrase is dealt. */
const DEALING: readonly Setting[] = [
  'judge',
  'list',
  'order',
  'length',
  'language',
  'accents',
  'difficulty',
  'cunning',
];

const changesDealing = (changed: Setting[]) => changed.some((key) => DEALING.includes(key));

/** Refuses settings that do not go together. */
export function checkSettings(settings: Settings): void {
  if (settings.race && mayDodge(settings)) throw refusal('race_judge');
  if (!settings.race && settings.suspects > LIMITS.suspects)
    throw refusal('bad_request.suspects', LIMITS.suspects);
}

function checkTiming(room: Room, changed: Setting[]): void {
  if (changed.every((key) => ANYTIME_SETTINGS.includes(key))) return;
  if (!modeOf(room).rulesChange || changed.includes('oneScreen')) throw refusal('fixed_setting');
  const chosen = isGuessing(room) && room.settings.judge === 'human';
  if (isUnderWay(room) || (chosen && changesDealing(changed))) throw refusal('round_running.setting');
}

async function dealAnew(before: Room, world: World): Promise<Room> {
  const room = { ...before, source: await world.describe(before.settings) };
  const waits = isOver(room) || (isChoosing(room) && modeOf(room).isGathering(room));
  if (!waits) return openRound(room, { number: room.round.number }, world);
  // A trial deal, so that a length that the list lacks is refused now and not at the next round.
  if (room.settings.judge !== 'human') await world.deal(room.settings, room.deck);
  return room;
}

export async function configure(room: Room, change: Partial<Settings>, world: World): Promise<Room> {
  const settings = { ...room.settings, ...change };
  const changed = (Object.keys(change) as Setting[]).filter((key) => settings[key] !== room.settings[key]);
  checkSettings(settings);
  checkTiming(room, changed);
  const seated = humanSuspects(room).length;
  if (settings.suspects < seated) throw refusal('seats_taken', seated);
  let next: Room = { ...room, settings };
  if (changed.includes('teams')) next = dealTeams(next, world.random);
  if (changed.includes('dealtNames') && settings.dealtNames) next = withNamesDealt(next);
  next = modeOf(next).afterSettingsChange(next, room.settings);
  if (changed.includes('rounds')) next = afterLengthChanges(next, room.settings.rounds);
  // Whoever has just become a suspect must not guess their own phrase.
  const setterGuesses = isGuessing(next) && seatOf(next, next.round.setBy)?.role === 'suspect';
  if (changesDealing(changed) || setterGuesses) return dealAnew(next, world);
  if (!isGuessing(next)) return next;
  const { play, deadline } = next.round;
  return withRound(next, {
    play: changed.includes('misses') ? { ...play, misses: settings.misses } : play,
    deadline: changed.includes('clock') || changed.includes('race') ? undefined : deadline,
  });
}
