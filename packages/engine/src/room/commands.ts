import { withLastSkipped } from '../lists/deck.ts';
import type { Room } from '../stored/room.ts';
import type { Seat } from '../stored/seat.ts';
import { withChoices } from './choices.ts';
import { configure, configureWhenFree, withNextSettings } from './configure.ts';
import { dealPhrase, nextRound, setPhrase, takeBack } from './dealing.ts';
import { spellWord } from './drill.ts';
import { finishWord } from './guessing/finishing.ts';
import { endRace } from './guessing/race.ts';
import { closeVote } from './guessing/vote.ts';
import { leave, remove } from './leaving.ts';
import { matchLength, roundInMatch } from './match.ts';
import { askForNext } from './pairing.ts';
import { attempt, forgiveMiss, giveClue } from './playing.ts';
import { giveUpWord } from './run.ts';
import { admit, decline, lock } from './seat-requests.ts';
import { seatComputer, sit } from './seating.ts';
import type { Action } from './state/command.ts';
import { isGuessing, isOver, running, withRound } from './state/phases.ts';
import type { World } from './state/world.ts';
import { dealTeams, setTeam } from './teams.ts';

/** Settings that have waited come in before the next deal or, where a round is skipped, after it. */
async function moveOn(room: Room, world: World): Promise<Room> {
  return withNextSettings(await nextRound(await withNextSettings(room, world), world), world);
}

/** With no word left to take the place of a skipped one, the match ends. */
function skip(room: Room, world: World): Room | Promise<Room> {
  if (room.run) return giveUpWord(running(room));
  const without = { ...room, deck: withLastSkipped(room.deck) };
  const length = matchLength(without);
  const wasLast = isGuessing(room) && length < room.settings.rounds && length < roundInMatch(room);
  return wasLast ? giveUpWord(running(without)) : moveOn(room, world);
}

/** What each command does, once `permissions.ts` has let it through. */
export function act(room: Room, seat: Seat, action: Action, world: World): Room | Promise<Room> {
  switch (action.type) {
    case 'setPhrase':
      return setPhrase(room, seat, action, world);
    case 'draw':
      return dealPhrase(room, world, seat);
    case 'ideas':
      return withChoices(room, world);
    case 'deal':
      return dealPhrase(room, world);
    case 'takeBack':
      return takeBack(running(room), world);
    case 'clue':
      return giveClue(running(room), action.clue, world);
    case 'forgive':
      return forgiveMiss(running(room));
    case 'guess':
      return attempt(running(room), seat, { kind: 'letter', letter: action.letter }, world);
    case 'solve':
      return attempt(running(room), seat, { kind: 'solve', phrase: action.phrase }, world);
    case 'hint':
      return attempt(running(room), seat, { kind: 'hint' }, world);
    case 'finishWord':
      return finishWord(running(room), seat, action.letter);
    case 'spell':
      return spellWord(running(room), seat, action.text);
    case 'closeVote':
      return closeVote(running(room), world);
    case 'endRound':
      return endRace(running(room));
    case 'dealTeams':
      return dealTeams(room, world.random);
    case 'setTeam':
      return setTeam(room, action.player, action.team);
    case 'verdict':
      return isOver(room) ? withRound(room, { verdict: action.judge }) : room;
    case 'next':
      return room.pairing ? askForNext(room, seat, world) : moveOn(room, world);
    case 'skip':
      return skip(room, world);
    case 'sit':
      return sit(room, seat, action.role);
    case 'leave':
      return leave(room, seat);
    case 'remove':
      return remove(room, action.player, action.keepResults);
    case 'seatComputer':
      return seatComputer(room, action.level);
    case 'settings':
      return action.wait
        ? configureWhenFree(room, seat, action.settings, world)
        : configure(room, action.settings, world);
    case 'lock':
      return lock(room, action.locked, world.now());
    case 'admit':
      return admit(room, action.request, world);
    case 'decline':
      return decline(room, action.request, world.now());
  }
}
