import { PuzzleResult } from '../features/puzzles/PuzzleResult.tsx';
import { useCaughtUp } from '../game/keys/carry.ts';
import { Connecting } from '../game/room/Connected.tsx';
import { Room } from '../game/room/Room.tsx';
import { Seated } from '../game/room/Seated.tsx';
import { codeIn } from '../lib/code.ts';
import type { Params } from '../lib/router.ts';

export default function RoomPage({ code = '' }: Params) {
  if (!useCaughtUp()) return <Connecting />;
  return (
    <Seated code={codeIn(code)}>
      <Room PuzzleResult={PuzzleResult} />
    </Seated>
  );
}
