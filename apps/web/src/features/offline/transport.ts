import type { Connection, Transport } from '@hangman/client';
import { problemOf } from '../../lib/api.ts';

/** A game on this device. The engine is loaded only now, so that an online room never pays for it. */
export function deviceTransport(code: string): Transport {
  return (listener) => {
    const opening = import('./games.ts').then(({ transportTo }) => transportTo(code)(listener));
    opening.catch((error) => listener.closed(problemOf(error)));
    const later =
      <Name extends keyof Connection>(name: Name) =>
      async (...args: unknown[]) =>
        Reflect.apply((await opening)[name], undefined, args);
    return {
      command: later('command'),
      chat: later('chat'),
      react: later('react'),
      rate: later('rate'),
      finishedRound: later('finishedRound'),
      close: () => void later('close')().catch(() => {}),
    };
  };
}
