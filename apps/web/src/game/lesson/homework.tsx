import { HOMEWORK, type NewAssignment } from '@hangman/protocol';
import { useState } from 'react';
import { api } from '../../lib/api.ts';
import { navigate } from '../../lib/router.ts';
import { keyOfList } from '../../lib/saved-lists.ts';
import { type Keyed, savedHomework } from '../../lib/saved-reports.ts';
import { stored } from '../../lib/storage.ts';
import { classes } from '../../locales/classes.ts';
import { text } from '../../locales/index.ts';
import { teaching } from '../../locales/teach.ts';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { FieldGrid, Switch, TextField } from '../../ui/fields.tsx';
import type { Draft } from '../setup/draft.ts';
import { RuleFields } from '../setup/fields.tsx';
import { PictureClueField } from '../setup/ListPicker.tsx';
import { savedOver, setupOf } from '../setup/setups.ts';
import { reportAddress } from './addresses.ts';
import { useClassChoice } from './class-choice.tsx';
import { DueField, endOf } from './DueField.tsx';

const words = teaching.setting;

const ownRules = stored('setup-homework');

/** A list longer than this is a stock to draw from, and not a week's words. */
const LONG_LIST = 50;
const SAMPLE = 12;

export const hardWordsTitle = (of: string) =>
  [...teaching.report.hardName(of)].slice(0, HOMEWORK.name).join('');

/** Sets homework and opens its report. It has Spell it and the last homework's rules, unless told otherwise. */
export async function setHomework(terms: NewAssignment, forClass?: Keyed, changed = ownRules.get()) {
  const { misses, hints, picture, pictureClue, accents } = savedOver(setupOf('class'), changed);
  const body = {
    ...{ spelling: true, misses, hints, picture, pictureClue, accents, ...terms },
    class: forClass && { id: forClass.id, key: forClass.key },
  };
  const { id, key } = await api('POST assignments', { body, key: keyOfList(terms.list) });
  if (!forClass) savedHomework.keep({ id, key });
  ownRules.set(changed);
  navigate(reportAddress({ kind: 'homework', id }, forClass?.id));
}

interface Choosing {
  /** The list's name. */
  name: string;
  /** How many words there are to draw from. Absent if they have been picked already. */
  size?: number;
  /** The words are from a picture list. */
  pictured?: boolean;
  /** As `useClassChoice` takes it. */
  classId?: string;
}

/** The `fields` for a piece of homework, all optional, and `set`, which sets it as they stand. */
export function useHomeworkTerms({ name: listName, size, pictured, classId }: Choosing) {
  const [name, setName] = useState('');
  const [count, setCount] = useState('');
  const [due, setDue] = useState('');
  const [spelling, setSpelling] = useState(true);
  const [sound, setSound] = useState(false);
  const [changed, setChanged] = useState(ownRules.get);
  const { chosen: forClass, field: classField } = useClassChoice(classId);
  const rules = savedOver(setupOf('class'), changed);
  const draft: Draft = { value: rules, onChange: (change) => setChanged({ ...changed, ...change }) };
  const most = size && Math.min(size, HOMEWORK.words);
  // With no count the server takes the whole list, as it is at that moment.
  const usual = size && size > LONG_LIST ? SAMPLE : undefined;
  function set(list: string) {
    const terms = { name: name.trim() || listName, count: Number(count) || usual, due: endOf(due) };
    return setHomework({ list, ...terms, spelling, sound }, forClass, changed);
  }
  const fields = (
    <>
      {classField}
      <TextField
        label={words.name}
        placeholder={listName}
        maxLength={HOMEWORK.name}
        value={name}
        onChange={setName}
      />
      <FieldGrid>
        {most !== undefined && (
          <TextField
            label={words.count}
            help={words.countHelp(most)}
            type="number"
            min={1}
            max={most}
            placeholder={String(usual ?? most)}
            value={count}
            onChange={setCount}
          />
        )}
        <DueField value={due} onChange={setDue} />
      </FieldGrid>
      <Switch
        label={classes.spelling.spell}
        help={classes.spelling.spellHelp}
        value={spelling}
        onChange={setSpelling}
      />
      <Switch
        label={classes.spelling.say}
        help={classes.spelling.sayHelp}
        value={sound}
        onChange={setSound}
      />
      <Disclosure label={classes.homework.rules(text.settings.pictures[rules.picture], rules.misses)}>
        {pictured && <PictureClueField {...draft} />}
        <RuleFields {...draft} listLanguage />
      </Disclosure>
    </>
  );
  return { set, fields, forClass };
}
