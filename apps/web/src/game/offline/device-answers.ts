import { judgingOf, Refusal, settingsFrom } from '@hangman/engine';
import type { AnswerOf, RequestOf, Route } from '@hangman/protocol';
import type { Api } from '../../lib/api.ts';
import { isOnDevice } from '../../lib/seats.ts';
import { later } from '../../locales/loading.ts';

/** How long the server has, when the device could answer instead. */
const PATIENCE_MS = 4000;

const loadGames = () => later(() => import('./games.ts'));

type FromServer<T> = (timeout?: number) => Promise<T>;
type FromDevice<T> = (games: Awaited<ReturnType<typeof loadGames>>) => T | Promise<T>;

/** Whoever has the room answers for it. */
const forRoom = <T>(code: string, server: FromServer<T>, device: FromDevice<T>) =>
  isOnDevice(code) ? loadGames().then(device) : server();

function ifOutOfReach<T>(server: FromServer<T>, device: FromDevice<T>) {
  // Only a service worker has the lists, and the code that plays them.
  if (!navigator.serviceWorker?.controller) return server();
  return server(PATIENCE_MS).catch((error) => {
    if (error instanceof Refusal && ['offline', 'unavailable'].includes(error.code))
      return loadGames().then(device);
    throw error;
  });
}

// The engine's modes would add all its rules to the first screen's script.
function isSolo({ role, settings }: RequestOf<'POST rooms'>['body']): boolean {
  const { judge, suspects, classroom, lobby } = settingsFrom(settings ?? {});
  return role === 'suspect' && !judgingOf({ judge }).hasSeat && suspects === 1 && !classroom && !lobby;
}

const ON_DEVICE: {
  [R in Route]?: (request: RequestOf<R>, server: FromServer<AnswerOf<R>>) => Promise<AnswerOf<R>>;
} = {
  'GET lists': (_, server) => ifOutOfReach(server, (games) => games.catalogue()),
  'POST lists/:id/choices': ({ id, body }, server) =>
    ifOutOfReach(server, (games) => games.choices(id, body)),
  'POST rooms': ({ body }, server) =>
    isSolo(body) ? ifOutOfReach(server, (games) => games.startGame(body)) : server(),
  'GET rooms/:code/rounds': ({ code }, server) => forRoom(code, server, (games) => games.roundsOf(code)),
  'GET rooms/:code/rounds/:number/review': ({ code, number }, server) =>
    forRoom(code, server, (games) => games.reviewOf(code, Number(number))),
};

/** The routes, with those of a solo game answered by this device when they must be. */
export const withDeviceAnswers =
  (server: Api): Api =>
  (route, request, options) => {
    const fromServer = (timeout = options?.timeout) => server(route, request, { ...options, timeout });
    return ON_DEVICE[route]?.(request, fromServer) ?? fromServer();
  };
