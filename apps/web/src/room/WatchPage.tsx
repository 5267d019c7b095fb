import { codeIn } from '../lib/code.ts';
import type { Params } from '../lib/router.ts';
import { Connected } from './Connected.tsx';
import { Room } from './Room.tsx';

export default function WatchPage({ code = '' }: Params) {
  return (
    <Connected code={codeIn(code)}>
      <Room />
    </Connected>
  );
}
