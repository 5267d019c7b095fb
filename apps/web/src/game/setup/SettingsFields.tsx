import { applies, judgingOf } from '@hangman/engine';
import { useEffect, useState } from 'react';
import { text } from '../../locales/index.ts';
import { running } from '../../locales/run.ts';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Choice, optionsOf } from '../../ui/fields.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { useChoices } from './choices.ts';
import { asks, type Draft } from './draft.ts';
import { CompanyFields, FilterField, JudgeFields, RuleFields, SeatFields } from './fields.tsx';
import { DealingFields, ListField } from './ListPicker.tsx';
import { type Preset, presetChange, presetOf } from './presets.ts';
import { withRunDifficulty } from './setups.ts';
import { withUsualWords } from './usual-words.ts';

const words = text.settings;

interface SettingsFieldsProps extends Draft {
  /** Who may be chosen to judge. Without it the judge stays as it is. */
  judges?: 'all' | 'computer';
  seats?: boolean;
  /** Other people may come. */
  company?: boolean;
  /** The form has the list above the fold. */
  listShown?: boolean;
}

function AllFields({
  judges,
  seats,
  company,
  listShown,
  onShown,
  ...draft
}: SettingsFieldsProps & { onShown(shown: boolean): void }) {
  useEffect(() => onShown(true), [onShown]);
  return (
    <>
      {!listShown && <ListField {...draft} besideAlphabet={judgingOf(draft.value).hasSeat} />}
      <DealingFields {...draft} />
      {judges && <JudgeFields {...draft} human={judges === 'all'} />}
      {seats && <SeatFields {...draft} />}
      <RuleFields {...draft} />
      {company ? <CompanyFields {...draft} /> : judgingOf(draft.value).hasSeat && <FilterField {...draft} />}
    </>
  );
}

/** A game's settings: a few presets, and everything else behind one fold. */
export function SettingsFields(props: SettingsFieldsProps) {
  const { value, judges, solo } = props;
  const onChange: Draft['onChange'] = (change) => props.onChange(withUsualWords(value, change));
  const { hasSeat, mayDodge } = judgingOf(value);
  const clever = judges !== undefined && !hasSeat && !applies('race', value);
  const [unfolded, setUnfolded] = useState(false);
  const { choices, note } = useChoices({ ...props, onChange }, unfolded && asks(props, 'difficulty'));
  const reach = { clever, solo };
  const offersClever = clever && (value.list === null || choices?.dodges !== false);
  const help = [
    words.rules(value.misses, value.hints),
    solo &&
      (withRunDifficulty(value).difficulty === 'rising'
        ? running.rules(value.lives)
        : `${running.livesCount(value.lives)}.`),
    clever && mayDodge && words.judgeHelp[value.judge],
    mayDodge && value.list !== null && words.noClues,
  ];
  return (
    <>
      <Choice<Preset | undefined>
        label={words.preset}
        help={help.filter(Boolean).join(' ')}
        value={presetOf(value, reach)}
        options={optionsOf(words.presets).filter((option) => offersClever || option.value !== 'clever')}
        onChange={(chosen) => chosen && onChange(presetChange(value, chosen, reach))}
      />
      <div role="status" hidden={!note}>
        {note && <Notice>{note}</Notice>}
      </div>
      <Disclosure label={words.all}>
        <AllFields {...props} choices={choices} onChange={onChange} onShown={setUnfolded} />
      </Disclosure>
    </>
  );
}
