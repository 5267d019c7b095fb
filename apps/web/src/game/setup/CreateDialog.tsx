import { applies, fitted, judgingOf, type Role, type Settings } from '@hangman/engine';
import { type ReactNode, useState } from 'react';
import { canLearn } from '../../lib/learning.ts';
import { prefer } from '../../lib/preferences.ts';
import { useTask } from '../../lib/requests.ts';
import type { Keyed } from '../../lib/saved-reports.ts';
import { text } from '../../locales/index.ts';
import { vocabulary } from '../../locales/vocabulary.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Dialog, DialogActions, DialogFoot } from '../../ui/Dialog.tsx';
import { Form } from '../../ui/Form.tsx';
import { Choice, optionsOf } from '../../ui/fields.tsx';
import { NameField } from '../../ui/NameField.tsx';
import { Refused } from '../../ui/Notice.tsx';
import { ListField } from './ListPicker.tsx';
import { SettingsFields } from './SettingsFields.tsx';
import { firstSetupOf, keepSetup, type Setup, type SetupKind, setupOf } from './setups.ts';
import { FOR_A_CLASS, startRoom } from './start.ts';
import { withUsualWords } from './usual-words.ts';

const words = text.create;

interface Parts {
  value: Setup;
  omitted: (keyof Settings)[];
  onChange(change: Partial<Setup>): void;
}

function SoloParts(draft: Parts) {
  const { list } = draft.value;
  return (
    <>
      <ListField {...draft} />
      {list && canLearn({ id: list }) && (
        <LinkButton to={`learn/${list}`} size="small" icon="bulb">
          {vocabulary.learn}
        </LinkButton>
      )}
      <SettingsFields {...draft} listShown solo judges="computer" />
    </>
  );
}

function DuelParts({ value, omitted, onChange }: Parts) {
  // With a list for their judge, both guess.
  const change: Parts['onChange'] = (changed) =>
    onChange(
      changed.judge
        ? { suspects: judgingOf({ judge: changed.judge }).hasSeat ? 1 : 2, race: false, ...changed }
        : changed,
    );
  return (
    <>
      <NameField first />
      <Choice
        label={words.role}
        help={`${words.roleHelp[value.role]} ${applies('swap', value) && value.swap ? words.swapping : ''}`}
        value={value.role}
        options={optionsOf(words.roles)}
        onChange={(role) => change(fitted(value, { role }) ?? {})}
      />
      <SettingsFields
        value={value}
        omitted={omitted}
        onChange={change}
        judges="all"
        seats={applies('race', value)}
        company
      />
    </>
  );
}

function GroupParts(draft: Parts) {
  const { value, onChange } = draft;
  return (
    <>
      <p>{words.groupHelp[value.race ? 'race' : 'together']}</p>
      <NameField first />
      <Choice
        label={words.role}
        help={words.roleHelp[value.role]}
        value={value.role}
        options={optionsOf(words.roles)}
        onChange={(role) => onChange(value.role === 'judge' ? { role, judge: 'file' } : { role })}
      />
      <SettingsFields {...draft} judges="all" seats company />
    </>
  );
}

function ComputerParts(draft: Parts) {
  const { value, onChange } = draft;
  const judging = value.role === 'judge';
  return (
    <>
      <Choice
        label={words.role}
        help={words.computerHelp[judging ? 'judge' : 'suspect']}
        value={value.role}
        options={optionsOf(words.roles).filter((option) => option.value !== 'spectator')}
        onChange={(role) =>
          onChange({
            role,
            judge: role === 'judge' ? 'human' : 'clever',
            list: null,
            length: 'any',
            difficulty: 'any',
            language: null,
          })
        }
      />
      {judging && (
        <Choice
          label={text.judging.computerLevel}
          value={value.computer}
          options={optionsOf(text.judging.levels)}
          onChange={(computer) => onChange({ computer })}
        />
      )}
      <SettingsFields {...draft} judges={judging ? undefined : 'computer'} />
    </>
  );
}

function ClassParts(draft: Parts) {
  const { value, onChange } = draft;
  return (
    <>
      <NameField first usualName={text.common.teacher} />
      <Choice<Role>
        label={words.source}
        value={value.role}
        options={optionsOf(words.sources)}
        onChange={(role) => onChange({ role, judge: role === 'judge' ? 'human' : 'file' })}
      />
      <ListField {...draft} />
      <SettingsFields {...draft} listShown seats company />
    </>
  );
}

function ScreenParts(draft: Parts) {
  return (
    <>
      <p>{words.screenHelp}</p>
      <SettingsFields {...draft} />
    </>
  );
}

const PARTS = {
  solo: SoloParts,
  duel: DuelParts,
  group: GroupParts,
  computer: ComputerParts,
  class: ClassParts,
  screen: ScreenParts,
};

/** What each form leaves to the presets, or to the room's own settings. */
const OMITTED: Record<SetupKind, (keyof Settings)[]> = {
  solo: [],
  duel: ['length', 'order', 'difficulty', 'cunning', 'speed', 'watchers'],
  group: ['length', 'order', 'cunning', 'misses', 'hints', 'accents', 'speed', 'watchers', 'chat', 'filter'],
  computer: ['order', 'difficulty'],
  class: [],
  screen: ['length', 'difficulty'],
};

interface CreateProps {
  kind: SetupKind;
  /** Settings for this game alone, over the remembered ones. */
  given?: Partial<Setup>;
  /** The class that is to play in it. */
  forClass?: Keyed;
  onClose(): void;
  /** Fields to go before its own. */
  children?: ReactNode;
}

export default function CreateDialog({ kind, given, forClass, onClose, children }: CreateProps) {
  const [chosen, setChosen] = useState(() => fitted(setupOf(kind), given ?? {}) ?? {});
  const value = { ...setupOf(kind), ...chosen };
  // Whatever was changed before is still shown, so that it can be changed back.
  const [omitted] = useState(() => OMITTED[kind].filter((key) => value[key] === firstSetupOf(kind)[key]));
  const task = useTask();
  const Parts = PARTS[kind];
  function change(wanted: Partial<Setup>) {
    const changed = fitted(value, wanted) ?? {};
    if (changed.picture && kind !== 'class') prefer({ picture: changed.picture });
    setChosen((before) => ({ ...before, ...withUsualWords(value, changed) }));
  }
  async function create() {
    const played = await startRoom(kind, chosen, forClass);
    // Only what has been played is kept, and a list's link does not become the usual choice.
    if (!given) keepSetup(kind, played);
  }
  const first = { ...firstSetupOf(kind), picture: value.picture, ...given };
  const changed = (Object.keys(first) as (keyof Setup)[]).some((key) => value[key] !== first[key]);
  return (
    <Dialog title={words[kind].title} onClose={onClose}>
      <Form onSubmit={() => task.run(create)}>
        {children}
        <Parts value={{ ...value, ...(forClass && FOR_A_CLASS) }} omitted={omitted} onChange={change} />
        <DialogFoot>
          <Refused problem={task.problem} />
          <DialogActions>
            <Button type="submit" kind="primary" icon="arrow" busy={task.busy}>
              {words[kind].submit}
            </Button>
            {changed && (
              <Button kind="quiet" size="small" onClick={() => setChosen(first)}>
                {text.home.reset}
              </Button>
            )}
          </DialogActions>
        </DialogFoot>
      </Form>
    </Dialog>
  );
}
