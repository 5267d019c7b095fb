import type { Role } from '@hangman/engine';
import { useState } from 'react';
import { useTask } from '../../lib/requests.ts';
import { text } from '../../locales/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, DialogActions, DialogFoot } from '../../ui/Dialog.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Form } from '../../ui/Form.tsx';
import { Choice, optionsOf } from '../../ui/fields.tsx';
import { NameField } from '../../ui/NameField.tsx';
import { Refused } from '../../ui/Notice.tsx';
import { CompanyFields, FilterField, JudgeFields, RuleFields, SeatFields } from '../settings/fields.tsx';
import { ListPicker } from '../settings/ListPicker.tsx';
import { FIRST_SETUPS, type Mode, type Setup, setups, startRoom } from '../settings/setups.ts';

const words = text.create;

interface Parts {
  value: Setup;
  onChange(change: Partial<Setup>): void;
}

function RoomParts(draft: Parts) {
  const { value, onChange } = draft;
  return (
    <>
      <NameField first />
      <Choice
        label={words.role}
        help={words.roleHelp[value.role]}
        value={value.role}
        options={optionsOf(words.roles)}
        onChange={(role) => onChange(role === 'judge' ? { role, judge: 'human' } : { role })}
      />
      <SeatFields {...draft} />
      <Disclosure label={text.home.more}>
        <JudgeFields {...draft} human />
        <ListPicker {...draft} />
        <RuleFields {...draft} />
        <CompanyFields {...draft} />
      </Disclosure>
    </>
  );
}

function ClassParts(draft: Parts) {
  const { value, onChange } = draft;
  return (
    <>
      <NameField first standIn={text.common.teacher} />
      <Choice<Role>
        label={words.source}
        value={value.role}
        options={optionsOf(words.sources)}
        onChange={(role) => onChange({ role, judge: role === 'judge' ? 'human' : 'file' })}
      />
      <ListPicker {...draft} />
      <Disclosure label={text.home.more}>
        <SeatFields {...draft} />
        <RuleFields {...draft} />
        <CompanyFields {...draft} />
      </Disclosure>
    </>
  );
}

function ScreenParts(draft: Parts) {
  return (
    <>
      <p>{words.screenHelp}</p>
      <Disclosure label={text.home.more}>
        <RuleFields {...draft} />
        <ListPicker {...draft} />
        <FilterField {...draft} />
      </Disclosure>
    </>
  );
}

const PARTS = { room: RoomParts, class: ClassParts, screen: ScreenParts };

export interface CreateProps {
  mode: Exclude<Mode, 'solo'>;
  /** Settings to start from, over the remembered ones. */
  preset?: Partial<Setup>;
  onClose(): void;
}

export default function CreateDialog({ mode, preset, onClose }: CreateProps) {
  const [value, setValue] = useState({ ...setups[mode].get(), ...preset });
  const task = useTask();
  const Parts = PARTS[mode];
  function change(changed: Partial<Setup>) {
    const next = { ...value, ...changed };
    // Choosing a judge that is not a player leaves the creator to guess.
    setValue(next.role === 'judge' && next.judge !== 'human' ? { ...next, role: 'suspect' } : next);
  }
  async function create() {
    await startRoom(value);
    // A list's link is for this game, and does not become the usual choice.
    if (!preset) setups[mode].set(value);
  }
  const first = { ...FIRST_SETUPS[mode], ...preset };
  const changed = JSON.stringify(value) !== JSON.stringify(first);
  return (
    <Dialog title={words[mode].title} onClose={onClose}>
      <Form onSubmit={() => task.run(create)}>
        <Parts value={value} onChange={change} />
        <DialogFoot>
          <Refused problem={task.problem} />
          <DialogActions>
            <Button type="submit" kind="primary" icon="arrow" busy={task.busy}>
              {words[mode].submit}
            </Button>
            {changed && (
              <Button kind="quiet" size="small" onClick={() => setValue(first)}>
                {text.home.reset}
              </Button>
            )}
          </DialogActions>
        </DialogFoot>
      </Form>
    </Dialog>
  );
}
