import { api } from '../../lib/api.ts';
import { useTask } from '../../lib/requests.ts';
import { listsText } from '../../locales/lists.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, DialogFoot } from '../../ui/Dialog.tsx';
import { Refused } from '../../ui/Notice.tsx';
import type { AddProps } from './AddOne.tsx';
import { useComposer } from './composer.ts';
import { Reading } from './Reading.tsx';
import { TextSource } from './TextSource.tsx';

const words = listsText.editing;

export function AddManyDialog({ editable, onDone, onClose }: AddProps & { onClose(): void }) {
  const { list, listKey, onChange } = editable;
  const composer = useComposer(list);
  const task = useTask();
  const reasons = [composer.preview?.sentences.skipped, composer.problem?.sentence];
  const lacksLetters = JSON.stringify(reasons).includes('"foreign_letter');
  async function add() {
    const { body, upload } = composer.take();
    const { added, reading, ...now } = await api('POST lists/:id/entries', {
      id: list.id,
      key: listKey,
      body,
      query: upload,
    });
    onChange(now.list);
    onDone(words.addedMany(added, reading.size - added, reading.skippedCount));
    onClose();
  }
  return (
    <Dialog title={words.addMany} onClose={onClose}>
      <TextSource label={listsText.lists.typed} {...composer.source} />
      <Refused problem={composer.fileProblem} />
      {!composer.isEmpty && <Reading composer={composer} />}
      {lacksLetters && <p className="soft small">{words.lacksLetters}</p>}
      <DialogFoot>
        <Refused problem={task.problem} />
        <Button kind="primary" busy={task.busy} onClick={() => task.run(add)}>
          {words.addThese}
        </Button>
      </DialogFoot>
    </Dialog>
  );
}
