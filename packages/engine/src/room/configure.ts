import { refusal } from '../common/refusals.ts';
import type { Refusal } from '../common/result.ts';
import { judgingOf } from '../round/judging.ts';
import { brokenRule, mostSuspects, type Proposal, type RuleName } from '../settings/rules.ts';
import type { Room } from '../stored/room.ts';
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

function checkTiming(room: Room, changed: Setting[]): void {
  if (changed.every((key) => ANYTIME_SETTINGS.includes(key))) return;
  if (!modeOf(room).rulesChange || changed.includes('oneScreen')) throw refusal('fixed_setting');
  const chosen = isGuessing(room) && judgingOf(room.settings).hasSeat;
  if (isUnderWay(room) || (chosen && changesDealing(changed))) throw refusal('round_running.setting');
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
  const changed = (Object.keys(change) as Setting[]).filter((key) => settings[key] !== room.settings[key]);
  checkTiming(room, changed);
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
