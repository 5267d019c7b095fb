import { applies, judgingOf } from '@hangman/engine';
import { text } from '../../locales/index.ts';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Choice, optionsOf } from '../../ui/fields.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { useChoices } from './choices.ts';
import type { Draft } from './draft.ts';
import { CompanyFields, FilterField, JudgeFields, RuleFields, SeatFields } from './fields.tsx';
import { DealingFields, ListField } from './ListPicker.tsx';
import { type Preset, presetChange, presetOf } from './presets.ts';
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

function AllFields({ judges, seats, company, listShown, ...given }: SettingsFieldsProps) {
  const { choices, note } = useChoices(given);
  const draft = { ...given, choices };
  return (
    <>
      {!listShown && <ListField {...draft} />}
      <div role="status" hidden={!note}>
        {note && <Notice>{note}</Notice>}
      </div>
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
  const { value, judges } = props;
  const onChange: Draft['onChange'] = (change) => props.onChange(withUsualWords(value, change));
  const { hasSeat, mayDodge } = judgingOf(value);
  const clever = judges !== undefined && !hasSeat && !applies('race', value);
  const preset = presetOf(value, clever);
  return (
    <>
      <Choice<Preset | undefined>
        label={words.preset}
        help={[words.rules(value.misses, value.hints), clever && mayDodge && words.judgeHelp[value.judge]]
          .filter(Boolean)
          .join(' ')}
        value={preset}
        options={optionsOf(words.presets).filter((option) => clever || option.value !== 'clever')}
        onChange={(chosen) => chosen && onChange(presetChange(value, chosen, clever))}
      />
      <Disclosure label={words.all}>
        <AllFields {...props} onChange={onChange} />
      </Disclosure>
    </>
  );
}
