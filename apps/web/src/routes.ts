import { type ComponentType, lazy } from 'react';
import Home from './home/Home.tsx';
import type { Params } from './lib/router.ts';

const ProjectorPage = lazy(() => import('./room/ProjectorPage.tsx'));

/** A page gets its pattern's parameters as props. Every page but home is `lazy`, and loads on demand. */
export const ROUTES: [pattern: string, page: ComponentType<Params>][] = [
  ['', Home],
  ['lists', lazy(() => import('./lists/ListsPage.tsx'))],
  ['lists/:id', lazy(() => import('./lists/EditPage.tsx'))],
  ['l/:id', lazy(() => import('./lists/PlayPage.tsx'))],
  ['stats', lazy(() => import('./stats/StatsPage.tsx'))],
  ['r/:code', lazy(() => import('./room/RoomPage.tsx'))],
  ['r/:code/watch', lazy(() => import('./room/WatchPage.tsx'))],
  ['r/:code/projector', ProjectorPage],
  ['projector', ProjectorPage],
  ['r/:code/review/:number?', lazy(() => import('./review/ReviewPage.tsx'))],
  ['daily', lazy(() => import('./puzzles/DailyPage.tsx'))],
  ['challenge', lazy(() => import('./puzzles/NewChallengePage.tsx'))],
  ['c/:id', lazy(() => import('./puzzles/ChallengePage.tsx'))],
];
