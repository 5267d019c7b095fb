import { OWN_LISTS } from '@hangman/protocol';
import { useState } from 'react';
import { api } from '../../lib/api.ts';
import { useInvitation, useTask } from '../../lib/requests.ts';
import { LOCALE } from '../../locales/language.ts';
import { listsText } from '../../locales/lists.ts';
import { reading } from '../../locales/reading.ts';
import { teaching } from '../../locales/teach.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Form } from '../../ui/Form.tsx';
import { Select, TextField } from '../../ui/fields.tsx';
import { Refused } from '../../ui/Notice.tsx';
import { ShareLink } from '../../ui/Share.tsx';
import { LANGUAGE_OPTIONS } from './choices.ts';
import styles from './ListTools.module.css';
import { changeList, downloadList, type Editable, leaveList } from './requests.ts';

const words = teaching.list;

interface DialogProps {
  editable: Editable;
  onClose(): void;
}

function RenameDialog({ editable, onClose }: DialogProps) {
  const [name, setName] = useState(editable.list.name);
  const [language, setLanguage] = useState(editable.list.language);
  const task = useTask();
  const change = language === editable.list.language ? { name } : { name, language };
  return (
    <Dialog title={words.rename} onClose={onClose}>
      <Form onSubmit={() => task.run(() => changeList(editable, change).then(onClose))}>
        <TextField
          label={listsText.lists.name}
          maxLength={OWN_LISTS.name}
          value={name}
          onChange={setName}
          required
          data-first
        />
        <Select label={reading.language} value={language} options={LANGUAGE_OPTIONS} onChange={setLanguage} />
        <Refused problem={task.problem} />
        <Button type="submit" kind="primary" busy={task.busy}>
          {listsText.editing.save}
        </Button>
      </Form>
    </Dialog>
  );
}

function ColleagueDialog({ editable: { list, listKey }, onClose }: DialogProps) {
  const url = useInvitation(`lists/${list.id}#${listKey}`);
  return (
    <Dialog title={words.editLink} onClose={onClose}>
      <p>{words.editHelp}</p>
      <ShareLink label={words.editLabel} url={url} />
    </Dialog>
  );
}

function RemoveDialog({ editable: { list, listKey }, onClose }: DialogProps) {
  const task = useTask();
  const leave = () => leaveList(list.id);
  const destroy = () => api('DELETE lists/:id', { id: list.id, key: listKey }).then(leave);
  return (
    <Dialog title={words.remove} onClose={onClose}>
      <p>{words.deleteHelp}</p>
      <Refused problem={task.problem} />
      <Button className={styles.destroys} icon="bin" busy={task.busy} onClick={() => task.run(destroy)}>
        {words.delete}
      </Button>
      <p>{words.forgetHelp}</p>
      <Button icon="leave" onClick={leave}>
        {words.forget}
      </Button>
    </Dialog>
  );
}

const DIALOGS = { rename: RenameDialog, colleague: ColleagueDialog, remove: RemoveDialog };

/** `uploadsOn` says whether the server takes changes. */
export function ListTools({ editable, uploadsOn }: { editable: Editable; uploadsOn: boolean }) {
  const { id, keptUntil } = editable.list;
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const download = useTask();
  const Shown = dialog && DIALOGS[dialog];
  const date = new Date(keptUntil).toLocaleDateString(LOCALE, { dateStyle: 'long', timeZone: 'UTC' });
  return (
    <section className="card stack">
      <h2 className="visually-hidden">{words.title}</h2>
      <div className="stack tight">
        <ShareLink label={words.link} url={useInvitation(`l/${id}`)} />
        <p className="soft small">{words.linkHelp}</p>
      </div>
      <div className={styles.tools}>
        <Button kind="quiet" className={styles.tool} icon="share" onClick={() => setDialog('colleague')}>
          {words.editLink}
        </Button>
        {uploadsOn && (
          <Button kind="quiet" className={styles.tool} icon="pencil" onClick={() => setDialog('rename')}>
            {words.rename}
          </Button>
        )}
        <Button
          kind="quiet"
          className={styles.tool}
          icon="download"
          busy={download.busy}
          onClick={() => download.run(() => downloadList(editable))}
        >
          {words.download}
        </Button>
        <Button kind="quiet" className={styles.tool} icon="bin" onClick={() => setDialog('remove')}>
          {words.remove}
        </Button>
      </div>
      <Refused problem={download.problem} />
      <p className="soft small">{words.kept(date)}</p>
      {Shown && <Shown editable={editable} onClose={() => setDialog(undefined)} />}
    </section>
  );
}
