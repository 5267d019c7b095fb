import type { Seating } from '@hangman/protocol';
import type { ReactNode } from 'react';
import { Connected } from '../../game/room/Connected.tsx';
import { OwnTry } from '../../game/room/own-try.ts';
import { Room } from '../../game/room/Room.tsx';
import { useApi } from '../../lib/answers.ts';
import { PuzzleResult } from './PuzzleResult.tsx';

interface PuzzleRoomProps {
  seat: Seating;
  /** The puzzle's own address. */
  page: string;
  /** Stands in for a room that the server no longer has. */
  gone: ReactNode;
  children?: ReactNode;
}

/** Plays a puzzle's room under the puzzle's own address, which is safe to pass on. */
export function PuzzleRoom({ seat: { code, token }, page, gone, children }: PuzzleRoomProps) {
  const { problem } = useApi('GET rooms/:code', { code, key: token });
  if (problem?.code === 'unknown_room') return gone;
  return (
    <Connected key={code} code={code} token={token}>
      <OwnTry value={page}>
        <Room PuzzleResult={PuzzleResult} />
      </OwnTry>
      {children}
    </Connected>
  );
}
