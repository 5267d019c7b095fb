import type { EntryPage } from '@hangman/protocol';
import { announce } from '../../lib/announce.ts';
import { useTask } from '../../lib/requests.ts';
import { listsText } from '../../locales/lists.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice, Refused } from '../../ui/Notice.tsx';
import { changeList, type Editable } from './requests.ts';

const words = listsText.editing;

interface RereadProps extends NonNullable<EntryPage['rereadable']> {
  editable: Editable;
  onDone(): void;
}

/** Offers to read the alternatives and notes in entries that were saved whole. */
export function Reread({ editable, count, example, onDone }: RereadProps) {
  const task = useTask();
  async function reread() {
    await changeList(editable, { reread: true });
    announce(words.saved);
    onDone();
  }
  return (
    <Notice>
      <p>{words.savedWhole(count, example)}</p>
      <Button size="small" busy={task.busy} onClick={() => task.run(reread)}>
        {words.reread}
      </Button>
      <Refused problem={task.problem} />
    </Notice>
  );
}
