import { LIMITS } from '@hangman/engine';
import type { Pupil } from '@hangman/protocol';
import { useState } from 'react';
import { classAddress } from '../../../game/lesson/addresses.ts';
import { announce } from '../../../lib/announce.ts';
import { api } from '../../../lib/api.ts';
import { useTask } from '../../../lib/requests.ts';
import { classes } from '../../../locales/classes.ts';
import { teaching } from '../../../locales/teach.ts';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Form } from '../../../ui/Form.tsx';
import { FieldGroup, TextField } from '../../../ui/fields.tsx';
import { Refused } from '../../../ui/Notice.tsx';
import { inFours } from '../in-fours.ts';
import type { Opened } from './OpenClass.tsx';

const words = classes.roll;

interface PupilDetailsProps extends Pick<Opened, 'keyed' | 'reload'> {
  pupil: Pupil;
  /** The titles of the homework that they have not finished. */
  owed: string[];
  onClose(): void;
}

/** One pupil's name and code, and what can be done about them. */
export function PupilDetails({ keyed, pupil, owed, reload, onClose }: PupilDetailsProps) {
  const [name, setName] = useState(pupil.name);
  const task = useTask();
  const request = { ...keyed, pupil: pupil.id };
  const change = (work: () => Promise<unknown>) => task.run(() => work().then(reload));
  const rename = () => api('PATCH classes/:id/pupils/:pupil', { ...request, body: { name } }).then(onClose);
  const replace = () => api('POST classes/:id/pupils/:pupil/code', request);
  async function remove() {
    await api('DELETE classes/:id/pupils/:pupil', request);
    announce(teaching.report.removed(pupil.name));
  }
  return (
    <Dialog title={pupil.name} onClose={onClose}>
      {owed.length > 0 && <p>{classes.work.names(teaching.report.unfinished, owed)}</p>}
      <Form onSubmit={() => change(rename)}>
        <TextField
          label={words.pupilName}
          required
          maxLength={LIMITS.name}
          value={name}
          onChange={setName}
          after={<Button type="submit">{words.rename}</Button>}
        />
      </Form>
      <FieldGroup label={classes.cards.code}>
        <p role="status">
          <b dir="ltr" translate="no">
            {inFours(pupil.code)}
          </b>
        </p>
        <div className="row">
          <LinkButton to={`${classAddress(keyed.id)}/cards/${pupil.id}`} size="small" icon="file">
            {classes.cards.one}
          </LinkButton>
          <ConfirmButton
            size="small"
            icon="undo"
            ask={words.replace}
            help={words.replaceHelp}
            yes={words.replace}
            onConfirm={() => change(replace)}
          >
            {words.replace}
          </ConfirmButton>
        </div>
      </FieldGroup>
      <Refused problem={task.problem} />
      <ConfirmButton
        size="small"
        icon="bin"
        ask={words.removeAsk(pupil.name)}
        help={words.removeHelp}
        yes={teaching.report.removeYes}
        onConfirm={() => change(remove)}
      >
        {words.remove}
      </ConfirmButton>
    </Dialog>
  );
}
