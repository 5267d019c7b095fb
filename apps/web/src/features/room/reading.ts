import { type PlayerView, teacherJudges, type View } from '@hangman/engine';

// Small readings of a view that several screens share.

export const hasEnded = ({ round }: View) => round.status === 'won' || round.status === 'lost';

export const ownPlayer = ({ players, you }: View): PlayerView | undefined =>
  players.find(({ id }) => id === you.id);

export const isAwaited = ({ round, you }: View) => you.id !== undefined && round.awaited.includes(you.id);

export const suspectsOf = ({ players }: View) =>
  players.filter(({ role, waiting }) => role === 'suspect' && !waiting);

export const isSolo = ({ settings, you }: View) =>
  you.role === 'suspect' && settings.judge !== 'human' && settings.suspects === 1;

/** Nobody else can take a seat. */
export const isPrivate = (view: View) =>
  view.you.id !== undefined &&
  (view.settings.oneScreen || view.puzzle !== undefined || (isSolo(view) && view.you.id === view.creator));

export const missesOf = ({ round }: View) => round.missLimit - round.missesLeft;

export const cluesOf = ({ round }: View) => [
  ...(round.clue ? [round.clue] : []),
  ...(round.furtherClues ?? []),
];

/** Against a mystery judge the phrase waits for the verdict. */
export const awaitsVerdict = (view: View) =>
  hasEnded(view) && view.round.mystery !== undefined && !view.round.mystery.verdict;

const byScore = (a: PlayerView, b: PlayerView) => b.points - a.points || b.wins - a.wins;

/** The contestants, best first. */
export const ranked = (view: View) =>
  (view.standings ?? view.players)
    .filter(({ role }) => role !== 'judge' || !teacherJudges(view.settings))
    .sort(byScore);

/** Equal scores share a place. Whoever has no points has none yet. */
export const placeOf = (player: PlayerView, players: PlayerView[]) =>
  player.points > 0 ? 1 + players.filter((other) => byScore(other, player) < 0).length : undefined;
