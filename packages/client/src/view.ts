import type { ActionType, PlayerView, ResultView, View } from '@hangman/engine';

export const hasEnded = ({ round }: View) => round.status === 'won' || round.status === 'lost';

export const ownPlayer = ({ players, you }: View): PlayerView | undefined =>
  players.find(({ id }) => id === you.id);

/** How the round ended for this viewer, if it counts for them. */
export const ownResult = ({ round, you }: View): ResultView | undefined =>
  round.results?.find(({ id }) => id === you.id);

/** Whether a screen should offer a command now. */
export const offers = ({ you }: View, type: ActionType) =>
  you.can.includes(type) && !you.hidden?.includes(type);
