import type { View } from '@hangman/engine';
import { race } from './race/race.ts';
import { turns } from './turns.ts';
import { vote } from './vote.ts';
import type { Way } from './way.ts';

const WAYS: Record<View['guessing'], Way> = { turns, vote, race };

export const wayOf = ({ guessing }: View) => WAYS[guessing];

/** What stands in for the board, for a viewer who has none. */
export function overviewOf(view: View) {
  const { privateBoards } = wayOf(view);
  return view.round.status === 'choosing' || privateBoards?.hasBoard(view)
    ? undefined
    : privateBoards?.Overview;
}

/** The way's own panel, while it has something to show. */
export function panelOf(view: View) {
  const { panel } = wayOf(view);
  return view.round.status === 'guessing' && panel?.isShown(view) ? panel.Component : undefined;
}
