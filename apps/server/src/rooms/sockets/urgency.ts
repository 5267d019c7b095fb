import type { View, ViewParts } from '@hangman/engine';
import { changeFinder } from '@hangman/protocol';

/** A view without what merely informs. Whatever is not named here counts, so a new field is never late. */
function essenceOf([common, { round }, { you }]: ViewParts): View {
  return {
    ...common,
    you,
    version: 0,
    players: [],
    teams: undefined,
    round: {
      ...round,
      votes: undefined,
      awaited: common.guessing === 'turns' ? round.awaited : round.awaited.filter((id) => id === you.id),
      // A clock that starts or stops counts, but not one that runs.
      timeLeft: round.timeLeft === undefined ? undefined : 0,
      dealIn: undefined,
    },
  };
}

/** False where the difference merely informs: tallies, who else is awaited, progress, scores and presence. */
export function isUrgent(before: ViewParts, after: ViewParts): boolean {
  const [was, now] = [before[1].round, after[1].round];
  // The usual cases need no search: a move on the viewer's board, and a round that begins.
  if (was.last?.number !== now.last?.number || was.status !== now.status) return true;
  return changeFinder()(essenceOf(before), essenceOf(after)) !== undefined;
}
