import { HOMEWORK } from '@hangman/protocol';
import { clsx } from 'clsx';
import { useRef, useState } from 'react';
import { api } from '../../lib/api.ts';
import { dateOf } from '../../lib/calendar.ts';
import { navigate } from '../../lib/router.ts';
import { savedHomework } from '../../lib/saved-reports.ts';
import { stored } from '../../lib/storage.ts';
import { text } from '../../locales/index.ts';
import { teaching } from '../../locales/teach.ts';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { FieldGrid, TextField } from '../../ui/fields.tsx';
import type { Draft } from '../setup/draft.ts';
import { RuleFields } from '../setup/fields.tsx';
import { PictureClueField } from '../setup/ListPicker.tsx';
import { savedOver, setupOf } from '../setup/setups.ts';
import styles from './homework-terms.module.css';

const words = teaching.setting;

const ownRules = stored('setup-homework');

/** A list longer than this is a stock to draw from, and not a week's words. */
const LONG_LIST = 50;
const SAMPLE = 12;

/** The last instant of a day, where this computer is. A field that is empty or half typed names none. */
function endOf(date: string): string | undefined {
  const end = new Date(`${date}T23:59:59.999`);
  return date && !Number.isNaN(end.getTime()) ? end.toISOString() : undefined;
}

interface Choosing {
  /** The list's name and size. */
  name: string;
  size: number;
  /** The words have been picked already, however many they are. */
  whole?: boolean;
  /** The number of words and the due date are in sight, and not folded away with the rest. */
  open?: boolean;
  /** The words are from a picture list. */
  pictured?: boolean;
}

/** The `fields` for a piece of homework, all optional, and `set`, which sets it as they stand and opens its report. */
export function useHomeworkTerms({ name: listName, size, whole, open, pictured }: Choosing) {
  const [name, setName] = useState('');
  const [count, setCount] = useState('');
  const [due, setDue] = useState('');
  const [changed, setChanged] = useState(ownRules.get);
  const form = useRef<HTMLFormElement>(null);
  const rules = savedOver(setupOf('class'), changed);
  const draft: Draft = { value: rules, onChange: (change) => setChanged({ ...changed, ...change }) };
  const most = Math.min(size, HOMEWORK.words);
  const usual = whole || size <= LONG_LIST ? most : SAMPLE;
  const terms = {
    name: name.trim() || listName,
    count: Math.max(1, Math.min(Math.round(Number(count)) || usual, most)),
    due: endOf(due),
  };
  async function set(list: string, listKey?: string) {
    if (!form.current?.reportValidity()) return;
    const { misses, hints, picture, pictureClue, accents } = rules;
    const body = { list, ...terms, misses, hints, picture, pictureClue, accents };
    const { id, key } = await api('POST assignments', { body, key: listKey });
    savedHomework.keep({ id, key, ...terms });
    ownRules.set(changed);
    navigate(`teach/homework/${id}`);
  }
  const countAndDue = (
    <FieldGrid>
      {!whole && (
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
      )}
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
  );
  const label = open
    ? words.rules(text.settings.pictures[rules.picture], rules.misses)
    : words.options(words.terms(terms.count, terms.due));
  const fields = (
    <form
      ref={form}
      className={clsx('stack tight', open && ['card', styles.open])}
      onSubmit={(event) => event.preventDefault()}
    >
      {open && <p className="soft small">{words.optional}</p>}
      {open && countAndDue}
      <Disclosure label={label}>
        {!open && countAndDue}
        <TextField
          label={words.name}
          placeholder={listName}
          maxLength={HOMEWORK.name}
          value={name}
          onChange={setName}
        />
        {pictured && <PictureClueField {...draft} />}
        <RuleFields {...draft} listLanguage />
        <p className="soft small">{words.fixed}</p>
      </Disclosure>
    </form>
  );
  return { set, fields };
}
