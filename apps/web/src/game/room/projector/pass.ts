import type { ProjectorPass } from '@hangman/protocol';
import { useState } from 'react';
import { useApi } from '../../../lib/answers.ts';
import { seatIn } from '../../../lib/seats.ts';

/**
 * The pass that the host's browser gets for its projector, so that it travels in no address. It is asked for in
 * an open room too, which may be locked later. There is nothing until the answer, and no `pass` for anyone else.
 */
export function usePass(code: string): (Partial<ProjectorPass> & { hostToken?: string }) | undefined {
  const [key] = useState(seatIn(code)?.token);
  const { value, problem } = useApi('POST rooms/:code/projector', key ? { code, key } : undefined);
  return !key || problem ? {} : value && { ...value, hostToken: key };
}
