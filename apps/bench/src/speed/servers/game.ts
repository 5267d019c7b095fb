// The game that every peer serves: the engine's rules of a round, and the least view that the protocol allows.
import { type Action, play, type Round, type SeatRole, standingOf, startRound } from '@hangman/engine';

export interface Game {
  version: number;
  number: number;
  /** Absent while the judge is choosing. */
  round?: Round;
  won: number;
  lost: number;
}

const RULES = { language: 'en', accents: 'fold', misses: 6 } as const;
const CHOOSING = { status: 'choosing', board: '', wrong: [], missesLeft: RULES.misses, turn: 1 } as const;

export const NEW_GAME: Game = { version: 1, number: 1, won: 0, lost: 0 };

function changeBy(game: Game, role: SeatRole | undefined, action: Action): Partial<Game> | undefined {
  if (action.type === 'guess' && role === 'suspect' && game.round) {
    const played = play(game.round, { kind: 'letter', letter: action.letter });
    return played.ok ? { round: played.value } : undefined;
  }
  if (action.type === 'setPhrase' && role === 'judge' && !game.round) {
    const started = startRound(action.phrase, RULES);
    return started.ok ? { round: started.value } : undefined;
  }
  const status = action.type === 'next' && role && game.round && standingOf(game.round).status;
  if (status !== 'won' && status !== 'lost') return undefined;
  return { number: game.number + 1, round: undefined, [status]: game[status] + 1 };
}

/** Nothing, if the rules refuse it. */
export function advance(game: Game, role: SeatRole | undefined, action: Action): Game | undefined {
  const change = changeBy(game, role, action);
  return change && { ...game, ...change, version: game.version + 1 };
}

/** What all viewers share. */
export function publicViewOf({ version, number, round, won, lost }: Game) {
  const { status, board, wrong, missesLeft, turn } = round ? standingOf(round) : CHOOSING;
  const phrase = status === 'guessing' ? undefined : round?.phrase;
  const players = [
    { name: 'Ada', role: 'judge', wins: lost, losses: won, connected: true },
    { name: 'Ben', role: 'suspect', wins: won, losses: lost, connected: true },
  ];
  return { version, players, round: { number, status, board, wrong, missesLeft, turn, phrase } };
}

export function viewFor(role: SeatRole | undefined, game: Game, shared = publicViewOf(game)) {
  const round = role === 'judge' ? { ...shared.round, phrase: game.round?.phrase } : shared.round;
  return { version: shared.version, you: { role: role ?? 'spectator' }, players: shared.players, round };
}
