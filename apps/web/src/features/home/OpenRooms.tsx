import { lazy, Suspense } from 'react';
import { soloRecord } from '../../lib/record.ts';
import { asks, carrying, seats } from '../../lib/seats.ts';
import { useStore } from '../../lib/store.ts';
import { later } from '../../locales/loading.ts';

const OpenGames = lazy(() => later(() => import('./games/OpenGames.tsx')));

/** A newcomer has no games, and is spared their code. */
export function OpenRooms() {
  const { wins, losses } = useStore(soloRecord);
  const signs = [useStore(seats).length, useStore(asks).length, wins + losses, useStore(carrying).secret];
  return <Suspense>{signs.some(Boolean) && <OpenGames />}</Suspense>;
}
