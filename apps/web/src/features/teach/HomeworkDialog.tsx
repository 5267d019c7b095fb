import { HOMEWORK, type NewAssignment, type SetAssignment } from '@hangman/protocol';
import { useState } from 'react';
import { api } from '../../lib/api.ts';
import { useTask } from '../../lib/requests.ts';
import { navigate } from '../../lib/router.ts';
import { savedHomework } from '../../lib/saved-reports.ts';
import { stored } from '../../lib/storage.ts';
import { text } from '../../locales/index.ts';
import { teaching } from '../../locales/teach.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, DialogFoot } from '../../ui/Dialog.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Form } from '../../ui/Form.tsx';
import { FieldGrid, TextField } from '../../ui/fields.tsx';
import { Refused } from '../../ui/Notice.tsx';
import { dateOf } from '../puzzles/calendar.ts';
import { RuleFields } from '../settings/fields.tsx';
import { type Setup, savedOver, setupOf } from '../settings/setups.ts';

const words = teaching.setting;

/** Where homework's rules differ from those of the teacher's class. */
const ownRules = stored<Partial<Setup>>('setup-homework', {});

/** A list longer than this is a stock to draw from, and not a week's words. */
const LONG_LIST = 50;
const SAMPLE = 12;

/** The last instant of a day, where this computer is. */
const endOf = (date: string) => new Date(`${date}T23:59:59.999`).toISOString();

interface HomeworkDialogProps {
  list: { id: string; name: string; size: number };
  /** For someone's own list. */
  listKey?: string;
  /** The words have been picked already, however many they are. */
  whole?: boolean;
  onClose(): void;
}

export function HomeworkDialog({ list, listKey, whole, onClose }: HomeworkDialogProps) {
  const [name, setName] = useState('');
  const [count, setCount] = useState('');
  const [due, setDue] = useState('');
  const [changed, setChanged] = useState(ownRules.get);
  const rules = savedOver(setupOf('class'), changed);
  const task = useTask();
  const most = Math.min(list.size, HOMEWORK.words);
  const usual = whole || list.size <= LONG_LIST ? most : SAMPLE;
  async function set() {
    const { misses, hints, picture, accents } = rules;
    const terms = {
      name: name.trim() || list.name,
      count: Number(count) || usual,
      due: due ? endOf(due) : undefined,
    };
    const body: NewAssignment = { list: list.id, ...terms, misses, hints, picture, accents };
    const { id, key } = await api<SetAssignment>('assignments', { body, key: listKey });
    savedHomework.keep({ id, key, ...terms });
    ownRules.set(changed);
    navigate(`teach/homework/${id}`);
  }
  return (
    <Dialog title={words.title} onClose={onClose}>
      <Form onSubmit={() => task.run(set)}>
        <TextField
          label={words.name}
          placeholder={list.name}
          maxLength={HOMEWORK.name}
          value={name}
          onChange={setName}
        />
        <FieldGrid>
          <TextField
            label={words.count}
            help={words.countHelp(most)}
            type="number"
            min={1}
            max={most}
            placeholder={String(usual)}
            value={count}
            onChange={setCount}
          />
          <TextField
            label={words.due}
            help={words.dueHelp}
            type="date"
            min={dateOf(new Date())}
            max="9999-12-30"
            value={due}
            onChange={setDue}
          />
        </FieldGrid>
        <Disclosure label={words.rules(text.settings.pictures[rules.picture], rules.misses)}>
          <RuleFields
            value={rules}
            onChange={(change) => setChanged({ ...changed, ...change })}
            listLanguage
          />
        </Disclosure>
        <p className="soft small">{words.fixed}</p>
        <DialogFoot>
          <Refused problem={task.problem} />
          <Button type="submit" kind="primary" icon="arrow" busy={task.busy} data-first>
            {words.submit}
          </Button>
        </DialogFoot>
      </Form>
    </Dialog>
  );
}
