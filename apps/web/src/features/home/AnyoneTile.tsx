import { playAnyone } from '../../game/room/paired/ask.ts';
import { useAnswer } from '../../lib/answers.ts';
import { serverInfo } from '../../lib/api.ts';
import { useTask } from '../../lib/requests.ts';
import { pairing } from '../../locales/pairing.ts';
import { Refused } from '../../ui/Notice.tsx';
import { ModeTile } from './ModeTile.tsx';

/** One press joins the queue, on a server that has one. */
export function AnyoneTile() {
  const { value: info } = useAnswer('info', serverInfo);
  const task = useTask();
  if (info?.pairing === false) return null;
  return (
    <>
      <ModeTile icon="globe" {...pairing.tile} onClick={() => task.run(() => playAnyone())} />
      <Refused problem={task.problem} />
    </>
  );
}
