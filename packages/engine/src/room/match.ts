import { judgingOf } from '../round/judging.ts';
import type { Room } from '../stored/room.ts';
import type { RankedBy, Scoreboard, ScoreLine } from '../stored/round.ts';
import { guessingOf } from './guessing/ways.ts';
import { modeOf } from './modes/modes.ts';
import { isOver, withRound } from './state/phases.ts';
import { departed, hasPlayed, peopleOf } from './state/seats.ts';
import { teamCount } from './teams.ts';

/** The score as it stands. */
export function scoreboardOf(room: Room): Scoreboard {
  const { settings } = room;
  const judgeCompetes = modeOf(room).judgeCompetes(settings);
  const hasTeams = teamCount(room) > 0;
  const lines: ScoreLine[] = [];
  for (const { id, role, wins, losses, points, presence, waiting, computer, team } of room.seats) {
    if (role === 'spectator') continue;
    const unranked = (role === 'judge' && !judgeCompetes) || undefined;
    lines.push({
      id,
      role,
      wins,
      losses,
      points,
      connected: presence === 'here',
      waiting,
      computer,
      unranked,
      team: hasTeams && !unranked ? team : undefined,
    });
  }
  return { rankedBy: rankingOf(room), lines };
}

function rankingOf(room: Room): RankedBy {
  const { settings } = room;
  const oneSide = !judgingOf(settings).hasSeat || !modeOf(room).judgeCompetes(settings);
  // Rounds won cannot tell apart those who win and lose every round together.
  const together = guessingOf(room).sharesBoard && settings.suspects > 1 && oneSide;
  return room.rankedBy ?? (together ? 'points' : 'wins');
}

/** For a room whose settings are about to change: rounds that have been played keep their ranking. */
export function withRankingKept(room: Room): Room {
  const played = peopleOf(room).some(({ wins, losses }) => wins + losses > 0);
  return played ? { ...room, rankedBy: rankingOf(room) } : room;
}

/** A match's last scoreboard also has those who played in it and left. */
function standingsOf(room: Room): Scoreboard {
  const { rankedBy, lines } = scoreboardOf(room);
  const left = departed(room)
    .filter(hasPlayed)
    .map(
      ({ id, wins, losses, points }): ScoreLine => ({
        id,
        role: 'suspect',
        wins,
        losses,
        points,
        connected: false,
      }),
    );
  const forfeits = (line: ScoreLine): ScoreLine =>
    line.id === room.pairing?.forfeit?.player ? { ...line, unranked: true } : line;
  return { rankedBy, lines: [...lines, ...left].map(forfeits) };
}

/** Which round of its match this is, from 1. */
export const roundInMatch = ({ round, matchFrom }: Room) => round.number - matchFrom + 1;

/** A match that its list could fill without a repeat is cut short by skips that leave too few words. 0 is endless. */
export function matchLength({ settings, deck: { size = 0, skipped = [] } }: Room): number {
  const { rounds } = settings;
  if (judgingOf(settings).hasSeat || rounds > size) return rounds;
  return Math.min(rounds, Math.max(1, size - skipped.length));
}

export function isMatchOver(room: Room): boolean {
  const rounds = matchLength(room);
  return rounds > 0 && isOver(room) && (roundInMatch(room) >= rounds || room.pairing?.forfeit !== undefined);
}

/** Fixes the scoreboard when a match ends, and frees it if the match is made longer. */
export function settleStandings(room: Room): Room {
  if (!isOver(room) || isMatchOver(room) === (room.round.standings !== undefined)) return room;
  return withRound(room, { standings: isMatchOver(room) ? standingsOf(room) : undefined });
}

/** Rounds already played count towards a new length, unless endless play has passed it: then it counts from now. */
export function afterLengthChanges(room: Room, lengthBefore: number): Room {
  const finished = roundInMatch(room) - (isOver(room) ? 0 : 1);
  const passed = lengthBefore === 0 && finished >= room.settings.rounds;
  return passed ? { ...room, matchFrom: room.matchFrom + finished } : room;
}
