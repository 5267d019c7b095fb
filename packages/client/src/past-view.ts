import { alphabetFor, standingOf, type View, withoutRemoved } from '@hangman/engine';
import type { FinishedRound } from '@hangman/protocol';

/** The view of a round that ended while this screen was not there to see it. */
export function viewOfFinished(live: View, finished: FinishedRound): View {
  const { number, phrase, clue, language, accents, missLimit, moves, results, winners, closing } = finished;
  const { misses: _, ...standing } = standingOf({ phrase, language, accents, misses: missLimit, moves });
  // A race can end while a board is unfinished.
  const status = finished.outcome === 'won' ? 'won' : 'lost';
  const keyboard = alphabetFor(finished).keys;
  const rules = { language, accents, missLimit, keyboard };
  const round: View['round'] = {
    ...standing,
    ...rules,
    status,
    number,
    phrase,
    also: finished.also,
    note: finished.note,
    clue,
    results,
    winners,
    awaited: [],
  };
  // The progress that they have now is in another round.
  const players = live.players.map((player) => ({ ...player, progress: undefined }));
  return { ...live, players, round, match: undefined, standings: undefined, ...closing };
}

/** An earlier view, with nothing left in it of the players who have been removed since. */
export function withoutRemovedPlayers(view: View, live: View): View {
  const { removed } = live;
  if (!removed || removed.at(-1) === view.removed?.at(-1)) return view;
  const { round, players, match, standings, rankedBy } = view;
  const { closing, ...outcome } = withoutRemoved({ ...round, closing: { match, standings, rankedBy } }, live);
  const byRemoved = removed.some((id) => id === round.last?.player);
  return {
    ...view,
    ...closing,
    removed,
    players: players.filter(({ id }) => !removed.includes(id)),
    round: { ...outcome, last: round.last && byRemoved ? { ...round.last, by: undefined } : round.last },
  };
}
