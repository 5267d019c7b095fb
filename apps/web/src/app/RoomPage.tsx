import { useCarrying } from '../features/home/games/carry.ts';
import { PuzzleResult } from '../features/puzzles/PuzzleResult.tsx';
import { Room } from '../game/room/Room.tsx';
import { Seated } from '../game/room/Seated.tsx';
import { codeIn } from '../lib/code.ts';
import type { Params } from '../lib/router.ts';

export default function RoomPage({ code = '' }: Params) {
  useCarrying();
  return (
    <Seated code={codeIn(code)}>
      <Room PuzzleResult={PuzzleResult} />
    </Seated>
  );
}
