import type { ProjectorPass } from '@hangman/protocol';
import { useEffect, useState } from 'react';
import { api } from '../../../lib/api.ts';
import { seatIn } from '../../../lib/seats.ts';

/**
 * The pass that the host's browser gets for its projector, so that it travels in no address. It is asked for in
 * an open room too, which may be locked later. There is nothing until the answer, and no `pass` for anyone else.
 */
export function usePass(code: string): Partial<ProjectorPass> | undefined {
  const [answer, setAnswer] = useState<Partial<ProjectorPass>>();
  useEffect(() => {
    const key = seatIn(code)?.token;
    if (!key) return setAnswer({});
    api<ProjectorPass>(`rooms/${code}/projector`, { method: 'POST', key }).then(setAnswer, () =>
      setAnswer({}),
    );
  }, [code]);
  return answer;
}
