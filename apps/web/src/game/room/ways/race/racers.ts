import type { PlayerView, Progress, View } from '@hangman/engine';
import { racing } from '../../../../locales/race.ts';

export type Racer = PlayerView & { progress: Progress };

export const racersOf = ({ players }: View) =>
  players.filter((player): player is Racer => Boolean(player.progress));

/** The others who are still guessing, the furthest first. */
export const rivalsOf = (view: View) =>
  racersOf(view)
    .filter(({ id, progress }) => id !== view.you.id && !progress.outcome)
    .sort((a, b) => b.progress.open - a.progress.open);

export const countWith = (view: View, outcome: Progress['outcome']) =>
  racersOf(view).filter(({ progress }) => progress.outcome === outcome).length;

export function finishedCount(view: View): string {
  const all = racersOf(view).length;
  return racing.finishedCount(all - countWith(view, undefined), all);
}

/** How the field stands, in a sentence or two however large it is. */
export function fieldAloud(view: View): string[] {
  const [furthest] = rivalsOf(view);
  const standing = racing.standing(
    countWith(view, 'won'),
    countWith(view, 'lost'),
    countWith(view, undefined),
  );
  if (!furthest?.progress.open) return [standing];
  return [standing, racing.furthest(furthest.name, furthest.progress.open, furthest.progress.blanks)];
}

export const whyKeysAreOff = ({ settings }: View) => (settings.chat ? racing.keysAndChatOff : racing.keysOff);
