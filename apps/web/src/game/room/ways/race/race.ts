import { hasEnded, offers, ownPlayer, ownResult } from '@hangman/client';
import type { View } from '@hangman/engine';
import { text } from '../../../../locales/index.ts';
import { racing } from '../../../../locales/race.ts';
import { finishOf, hasScored, isLast, onShow, ranked } from '../../reading.ts';
import type { Way } from '../way.ts';
import { Overview } from './Overview.tsx';
import { Rivals } from './Rivals.tsx';
import { fieldAloud, finishedCount, racersOf, whyKeysAreOff } from './racers.ts';

const words = racing;

const hasBoard = (view: View) => (hasEnded(view) ? ownResult(view)?.role : view.you.role) === 'suspect';

const mayFinish = (view: View) => offers(view, 'finishWord');

function waitingFor(names: string[], view: View): string {
  const finish = finishOf(view);
  if (!finish) return finishedCount(view);
  if (mayFinish(view)) return `${words.finished.lost} ${words.mayFinish}`;
  return `${view.round.finishing ? words.finishedWord : words.finished[finish]} ${words.waitingFor(names)}`;
}

function finishNews(before: View, view: View): string[] {
  if (!finishOf(view) || (finishOf(before) && mayFinish(before) === mayFinish(view))) return [];
  const names = view.players.filter(({ id }) => view.round.awaited.includes(id)).map(({ name }) => name);
  return [waitingFor(names, view), ...(mayFinish(view) ? [] : [whyKeysAreOff(view)])];
}

function headline(view: View): string {
  if (hasBoard(view)) return view.round.status === 'won' ? words.finished.won : words.unsolved;
  // A class's history tells only its teacher how the others did.
  if (!view.round.results) return view.round.status === 'won' ? text.result.solved : text.result.unsolved;
  const suspects = view.round.results.filter(({ role }) => role === 'suspect');
  return words.solvedBy(suspects.filter(({ outcome }) => outcome === 'won').length, suspects.length);
}

function gains(view: View): string[] {
  const contestants = ranked(view);
  const player = contestants.find(({ id }) => id === view.you.id);
  const team = view.teams?.find((each) => each.team === player?.team);
  // Until someone scores, all are first.
  const placed = contestants.length > 1 && contestants.some(hasScored);
  return [
    hasBoard(view) && words.earned(ownResult(view)?.points ?? 0),
    placed && player?.place && onShow(view).includes(player) && words.place(player.place, contestants.length),
    placed &&
      team &&
      !(view.traits.taught && isLast(team, view.teams ?? [])) &&
      words.teamPlace(team.team, team.place),
  ].filter((gain) => typeof gain === 'string');
}

export const race: Way = {
  yourMove: words.yourMove,
  waitingFor,
  sendPhrase: text.guessing.solveSubmit,
  // It changes whenever a rival finishes.
  repeatsPrompt: () => false,
  panel: {
    Component: Rivals,
    isShown: (view) => Boolean(ownPlayer(view)?.progress && (racersOf(view).length > 1 || finishOf(view))),
    aloud: fieldAloud,
    news: finishNews,
  },
  privateBoards: { hasBoard, Overview, headline, gains },
};
