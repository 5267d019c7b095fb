import type { Seating } from '@hangman/protocol';
import type { ReactNode } from 'react';
import { useApi } from '../../lib/requests.ts';
import { Connected } from '../room/Connected.tsx';
import { Room } from '../room/Room.tsx';
import { PuzzleResult } from './PuzzleResult.tsx';

/**
 * Plays a puzzle's room under the puzzle's own address, which is safe to pass on: the room's would show the
 * answer. `gone` stands in for a room that the server no longer has.
 */
export function PuzzleRoom({ seat: { code, token }, gone }: { seat: Seating; gone: ReactNode }) {
  const { problem } = useApi(`rooms/${code}`);
  if (problem?.code === 'unknown_room') return gone;
  return (
    <Connected key={code} code={code} token={token}>
      <Room PuzzleResult={PuzzleResult} />
    </Connected>
  );
}
