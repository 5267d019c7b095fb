import { type ComponentType, lazy } from 'react';
import Home from '../features/home/Home.tsx';
import type { Params } from '../lib/router.ts';

const ProjectorPage = lazy(() => import('../features/room/projector/ProjectorPage.tsx'));
const NewChallengePage = lazy(() => import('../features/puzzles/NewChallengePage.tsx'));

/** A page gets its pattern's parameters as props. Every page but home is `lazy`, and loads on demand. */
export const ROUTES: [pattern: string, page: ComponentType<Params>][] = [
  ['', Home],
  ['lists', lazy(() => import('../features/lists/ListsPage.tsx'))],
  ['lists/:id', lazy(() => import('../features/lists/EditPage.tsx'))],
  ['l/:id', lazy(() => import('../features/lists/PlayPage.tsx'))],
  ['teach', lazy(() => import('../features/teach/TeacherPage.tsx'))],
  ['teach/homework/:id', lazy(() => import('../features/teach/HomeworkReport.tsx'))],
  ['teach/lessons/:code', lazy(() => import('../features/teach/LessonReport.tsx'))],
  ['h/:id', lazy(() => import('../features/homework/HomeworkPage.tsx'))],
  ['stats', lazy(() => import('../features/stats/StatsPage.tsx'))],
  ['r/:code', lazy(() => import('./RoomPage.tsx'))],
  ['r/:code/watch', lazy(() => import('./WatchPage.tsx'))],
  ['r/:code/projector', ProjectorPage],
  ['projector', ProjectorPage],
  ['r/:code/review/:number?', lazy(() => import('../features/review/ReviewPage.tsx'))],
  ['games', lazy(() => import('../features/games/ArrivalPage.tsx'))],
  ['daily', lazy(() => import('../features/puzzles/DailyPage.tsx'))],
  ['challenge', NewChallengePage],
  ['c/:id/reply', NewChallengePage],
  ['c/:id', lazy(() => import('../features/puzzles/ChallengePage.tsx'))],
];
