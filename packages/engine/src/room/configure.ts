import { refusal } from '../common/refusals.ts';
import { Refusal } from '../common/result.ts';
import { judgingOf } from '../round/judging.ts';
import { brokenRule, mostSuspects, type Proposal, type RuleName } from '../settings/rules.ts';
import type { Room } from '../stored/room.ts';
import type { Seat } from '../stored/seat.ts';
import { ANYTIME_SETTINGS, type Settings } from '../stored/settings.ts';
import { openRound } from './dealing.ts';
import { afterLengthChanges, withRankingKept } from './match.ts';
import { modeOf } from './modes/modes.ts';
import { withNamesDealt } from './naming.ts';
import { isChoosing, isGuessing, isOver, isUnderWay, withRound } from './state/phases.ts';
import { humanSuspects, seatOf } from './state/seats.ts';
import type { World } from './state/world.ts';
import { dealTeams, fillTeams } from './teams.ts';
import { withPairKept } from './visitors.ts';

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

const REFUSALS: Record<RuleName, (proposal: Proposal) => Refusal> = {
  onePhraseInRace: () => refusal('race_judge'),
  fewEnoughSeats: (proposal) => refusal('bad_request.suspects', mostSuspects(proposal)),
  seatForEachSuspect: ({ seated = 0 }) => refusal('seats_taken', seated),
  seatForJudge: ({ judge }) => refusal('no_judge_seat', judge),
};

/** Refuses settings that do not go together. */
export function checkSettings(proposal: Proposal): void {
  const broken = brokenRule(proposal);
  if (broken) throw REFUSALS[broken](proposal);
}

const changedBy = (change: Partial<Settings>, { settings }: Room) =>
  (Object.keys(change) as Setting[]).filter((key) => change[key] !== settings[key]);

const isAnytime = (key: Setting) => ANYTIME_SETTINGS.includes(key);

/** Whether a change is too late for this round. It refuses one that no round would take. */
function mustWait(room: Room, changed: Setting[]): boolean {
  if (changed.every(isAnytime)) return false;
  if (!modeOf(room).rulesChange || changed.includes('oneScreen')) throw refusal('fixed_setting');
  const chosen = isGuessing(room) && judgingOf(room.settings).hasSeat;
  return isUnderWay(room) || (chosen && changesDealing(changed));
}

async function dealAnew(before: Room, world: World): Promise<Room> {
  const room = { ...before, source: await world.describe(before.settings) };
  const waits = isOver(room) || (isChoosing(room) && modeOf(room).isGathering(room));
  if (!waits) return openRound(room, { number: room.round.number }, world);
  // A trial deal, so that a length that the list lacks is refused now and not at the next round.
  if (!judgingOf(room.settings).hasSeat) await world.deal(room.settings, room.deck);
  return room;
}

export async function configure(room: Room, change: Partial<Settings>, world: World): Promise<Room> {
  const settings = { ...room.settings, ...change };
  const changed = changedBy(change, room);
  if (mustWait(room, changed)) throw refusal('round_running.setting');
  checkSettings({ ...settings, seated: humanSuspects(room).length });
  const reseated = changed.includes('suspects') ? { ...withPairKept(room), visitorSeats: undefined } : room;
  let next: Room = { ...withRankingKept(reseated), settings };
  if (settings.suspects === 1) next = { ...next, pair: undefined };
  if (changed.includes('teams')) next = dealTeams(next, world.random);
  if (changed.includes('dealtNames') && settings.dealtNames) next = withNamesDealt(next);
  next = fillTeams(modeOf(next).afterSettingsChange(next, room.settings));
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

/** Makes a change now or, as far as it is too late for this round, keeps it for the next. */
export async function configureWhenFree(before: Room, seat: Seat, asked: Partial<Settings>, world: World) {
  const all = { ...before.nextSettings?.change, ...asked };
  const room = { ...before, nextSettings: undefined };
  const changed = changedBy(all, room);
  if (!mustWait(room, changed)) return configure(room, all, world);
  // What could not be played is refused now, while its form is open.
  const settings = { ...room.settings, ...all };
  checkSettings({ ...settings, seated: humanSuspects(room).length });
  await (judgingOf(settings).hasSeat ? world.describe(settings) : world.deal(settings, room.deck));
  const only = (keys: Setting[]): Partial<Settings> => Object.fromEntries(keys.map((key) => [key, all[key]]));
  const change = only(changed.filter((key) => !isAnytime(key)));
  const next = await configure(room, only(changed.filter(isAnytime)), world);
  return { ...next, nextSettings: { by: seat.id, change } };
}

/** Makes the change that has waited, once it can be made. */
export async function withNextSettings(room: Room, world: World): Promise<Room> {
  const change = room.nextSettings?.change;
  if (!change || mustWait(room, changedBy(change, room))) return room;
  const rest = { ...room, nextSettings: undefined };
  return configure(rest, change, world).catch((error) => {
    // Its list may have gone, or its seats been taken. The game must still go on.
    if (error instanceof Refusal) return rest;
    throw error;
  });
}
