import type { Connection, Transport } from '@hangman/client';
import { problemOf } from '../../lib/api.ts';
import { later } from '../../locales/loading.ts';

/** A game on this device. The engine is loaded only now, so that an online room never pays for it. */
export function deviceTransport(code: string): Transport {
  return (listener) => {
    const opening = later(() => import('./games.ts')).then(({ transportTo }) => transportTo(code)(listener));
    opening.catch((error) => listener.closed(problemOf(error)));
    const onceOpen =
      <Name extends keyof Connection>(name: Name) =>
      async (...args: unknown[]) =>
        Reflect.apply((await opening)[name], undefined, args);
    return {
      command: onceOpen('command'),
      chat: onceOpen('chat'),
      read: onceOpen('read'),
      react: onceOpen('react'),
      rate: onceOpen('rate'),
      finishedRound: onceOpen('finishedRound'),
      close: () => void onceOpen('close')().catch(() => {}),
    };
  };
}
