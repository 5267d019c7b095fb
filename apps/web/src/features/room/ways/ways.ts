import type { View } from '@hangman/engine';
import { turns } from './turns.ts';
import { vote } from './vote.ts';
import type { Way } from './way.ts';

const WAYS: Record<View['guessing'], Way> = { turns, vote, race: turns };

export const wayOf = ({ guessing }: View) => WAYS[guessing];

/** The way's own panel, while it has something to show. */
export function panelOf(view: View) {
  const { panel } = wayOf(view);
  return view.round.status === 'guessing' && panel?.isShown(view) ? panel.Component : undefined;
}
