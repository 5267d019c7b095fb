import { distinctName, LIMITS, Refusal } from '@hangman/engine';
import { CLASSES, type Pupil } from '@hangman/protocol';
import { useState } from 'react';
import { classAddress } from '../../../game/lesson/addresses.ts';
import { api } from '../../../lib/api.ts';
import { navigate } from '../../../lib/router.ts';
import { type Keyed, savedClasses } from '../../../lib/saved-reports.ts';
import { classes } from '../../../locales/classes.ts';
import { series } from '../../../locales/grammar.ts';
import { FormDialog } from '../../../ui/FormDialog.tsx';
import { Field, TextArea, TextField } from '../../../ui/fields.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { namesIn } from './names.ts';

const words = classes.roll;

/** A box for names that shows how it reads them, beside those who are in the class already. */
function useNames(present: Pupil[]) {
  const [typed, setTyped] = useState('');
  const names = namesIn(typed);
  const shown = names.slice(0, CLASSES.pupils);
  const taken = present.map(({ name }) => name);
  for (const name of shown) taken.push(distinctName(name, taken));
  const numbered = taken.slice(present.length);
  function read() {
    const long = names.find((name) => [...name].length > LIMITS.name);
    if (long) throw new Refusal('long_name', words.tooLong(long, LIMITS.name));
    return names;
  }
  const field = (
    <>
      <Field label={words.names} help={words.namesHelp}>
        {(control) => (
          <TextArea
            rows={6}
            dir="auto"
            required
            spellCheck={false}
            data-first
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
            {...control}
          />
        )}
      </Field>
      {names.length > 0 && (
        <p className="small">
          <b>{words.size(names.length)}</b> · <bdi>{series(numbered)}</bdi>
        </p>
      )}
      {numbered.some((name, place) => name !== shown[place]) && <Notice>{words.alike}</Notice>}
    </>
  );
  return { read, field };
}

function ClassNameField(field: { value: string; onChange(name: string): void }) {
  return <TextField label={words.name} required data-first maxLength={CLASSES.name} {...field} />;
}

export function NewClassDialog({ onClose }: { onClose(): void }) {
  const [name, setName] = useState('');
  const names = useNames([]);
  async function create() {
    const { id, key } = await api('POST classes', { body: { name, pupils: names.read() } });
    savedClasses.keep({ id, key, name: name.trim() });
    navigate(classAddress(id));
  }
  return (
    <FormDialog title={words.create} action={words.make} onSubmit={create} onClose={onClose}>
      <ClassNameField value={name} onChange={setName} />
      {names.field}
    </FormDialog>
  );
}

interface Changing {
  keyed: Keyed;
  onClose(): void;
}

export function AddPupilsDialog({ keyed, pupils, onClose }: Changing & { pupils: Pupil[] }) {
  const names = useNames(pupils);
  async function add() {
    await api('POST classes/:id/pupils', { ...keyed, body: { pupils: names.read() } });
    onClose();
  }
  return (
    <FormDialog title={words.add} action={words.add} onSubmit={add} onClose={onClose}>
      {names.field}
    </FormDialog>
  );
}

export function RenameDialog({ keyed, name: before, onClose }: Changing & { name: string }) {
  const [name, setName] = useState(before);
  const rename = () => api('PATCH classes/:id', { ...keyed, body: { name } }).then(onClose);
  return (
    <FormDialog title={words.renameClass} action={words.save} onSubmit={rename} onClose={onClose}>
      <ClassNameField value={name} onChange={setName} />
    </FormDialog>
  );
}
