import { PuzzleResult } from '../features/puzzles/PuzzleResult.tsx';
import { Connected } from '../game/room/Connected.tsx';
import { Room } from '../game/room/Room.tsx';
import { codeIn } from '../lib/code.ts';
import type { Params } from '../lib/router.ts';

export default function WatchPage({ code = '' }: Params) {
  return (
    <Connected code={codeIn(code)}>
      <Room PuzzleResult={PuzzleResult} />
    </Connected>
  );
}
