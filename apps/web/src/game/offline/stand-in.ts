import { Refusal } from '@hangman/engine';
import type { ChoicesQuery } from '@hangman/protocol';
import type { ApiOptions, Ask } from '../../lib/api.ts';
import { isOnDevice } from '../../lib/seats.ts';
import { later } from '../../locales/loading.ts';
import type { NewRoom } from './games.ts';

/** How long the server has, when the device could answer instead. */
const PATIENCE_MS = 4000;

const device = () => later(() => import('./games.ts'));

const isSolo = ({ role, settings }: NewRoom) =>
  role === 'suspect' &&
  (settings.judge ?? 'human') !== 'human' &&
  (settings.suspects ?? 1) === 1 &&
  !settings.classroom &&
  !settings.lobby;

function fallbackFor(route: string, { body }: ApiOptions): (() => Promise<unknown>) | undefined {
  if (route === 'lists' && body === undefined) return async () => (await device()).catalogue();
  const list = /^lists\/([^/]+)\/choices$/.exec(route)?.[1];
  if (list) return async () => (await device()).choices(list, body as ChoicesQuery);
  if (route === 'rooms' && isSolo(body as NewRoom))
    return async () => (await device()).startGame(body as NewRoom);
  return undefined;
}

/** Answers in the server's place: for a game on this device always, and for solo and its lists when it must. */
export async function standIn(route: string, options: ApiOptions, askServer: Ask): Promise<unknown> {
  const [, code = '', number, review] = /^rooms\/(\w+)\/rounds(?:\/(\d+)(\/review)?)?$/.exec(route) ?? [];
  if (isOnDevice(code)) {
    const { roundsOf, roundOf, reviewOf } = await device();
    return number ? (review ? reviewOf : roundOf)(code, Number(number)) : roundsOf(code);
  }
  // Only a service worker has the lists, and the code that plays them.
  const fallback = navigator.serviceWorker?.controller && fallbackFor(route, options);
  if (!fallback) return askServer(route, options);
  return askServer(route, { ...options, timeout: PATIENCE_MS }).catch((error) => {
    if (error instanceof Refusal && ['offline', 'unavailable'].includes(error.code)) return fallback();
    throw error;
  });
}
