import type { Problem } from '@hangman/engine';
import { reasonFor } from '../../lib/refusal.ts';
import { savedLists } from '../../lib/saved-lists.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/index.ts';
import { teaching } from '../../locales/teach.ts';
import { Button } from '../../ui/Button.tsx';
import { Loading } from '../../ui/Notice.tsx';
import { DeadEnd, Shell } from '../../ui/Page.tsx';
import { leaveList } from './requests.ts';

/** Stands in for a list that has not arrived, or will not. */
export function MissingList({
  id,
  problem,
  reload,
}: {
  id: string;
  problem: Problem | undefined;
  reload(): void;
}) {
  const remembered = useStore(savedLists).some((list) => list.id === id);
  if (problem?.code === 'unknown_list') {
    // The key is not dropped unasked: the list may come back with a restored database.
    return (
      <DeadEnd title={teaching.playing.gone} lead={teaching.playing.goneHelp}>
        {remembered && (
          <Button kind="primary" onClick={() => leaveList(id)}>
            {teaching.list.forget}
          </Button>
        )}
      </DeadEnd>
    );
  }
  if (!problem) {
    return (
      <Shell>
        <Loading />
      </Shell>
    );
  }
  return (
    <DeadEnd title={text.common.brokenPage} lead={reasonFor(problem)}>
      <Button kind="primary" onClick={reload}>
        {text.common.retry}
      </Button>
    </DeadEnd>
  );
}
