import { LANGUAGES, LIMITS, mayDodge, type Settings } from '@hangman/engine';
import { text } from '../../locales/index.ts';
import { Figure } from '../../ui/board/Figure.tsx';
import { Choice, FieldGrid, optionsOf, Select, Switch } from '../../ui/fields.tsx';
import { type Draft, numberOptions, upTo } from './draft.ts';
import styles from './fields.module.css';

const words = text.settings;

type Toggle = { [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never }[keyof Settings];

function toggle({ value, onChange }: Draft, key: Toggle) {
  return { value: value[key], onChange: (on: boolean) => onChange({ [key]: on }) };
}

export function JudgeFields({ value, onChange, human }: Draft & { human: boolean }) {
  // The usual list differs between judges, and the lengths with it.
  const choose = (judge: Settings['judge']) =>
    onChange(
      mayDodge({ judge }) === mayDodge(value) ? { judge } : { judge, length: 'any', difficulty: 'any' },
    );
  return (
    <>
      <Choice
        label={words.judge}
        help={words.judgeHelp[value.judge]}
        value={value.judge}
        options={optionsOf(words.judges).filter((option) => human || option.value !== 'human')}
        onChange={choose}
      />
      {mayDodge(value) && (
        <Choice
          label={words.cunning}
          value={value.cunning}
          options={optionsOf(words.cunnings)}
          onChange={(cunning) => onChange({ cunning })}
        />
      )}
    </>
  );
}

/** A `puzzle` has no list to take its language from, and no hints. `listLanguage` leaves no other to choose. */
export function RuleFields({
  puzzle,
  listLanguage,
  ...draft
}: Draft & { puzzle?: true; listLanguage?: true }) {
  const { value, onChange } = draft;
  const pictures = optionsOf(words.pictures).map((option) => ({
    ...option,
    picture: (
      <Figure
        className={styles.picture}
        picture={option.value}
        misses={option.value === 'gallows' ? 2 : 0}
        limit={6}
      />
    ),
  }));
  const languages = LANGUAGES.map((language) => ({
    value: language.code,
    label: words.languageName(language),
  }));
  return (
    <>
      <Choice
        label={words.picture}
        value={value.picture}
        options={pictures}
        onChange={(picture) => onChange({ picture })}
      />
      <FieldGrid>
        <Select
          label={words.misses}
          value={value.misses}
          options={numberOptions(upTo(LIMITS.misses), value.misses)}
          onChange={(misses) => onChange({ misses })}
        />
        {!listLanguage && (
          <Select<string | null>
            label={words.language}
            value={value.language}
            options={[
              ...(puzzle ? [] : [{ value: null, label: words.listLanguage }]),
              ...languages.sort((a, b) => a.label.localeCompare(b.label)),
            ]}
            onChange={(language) => onChange({ language })}
          />
        )}
      </FieldGrid>
      <Switch
        label={words.strict}
        help={words.strictHelp}
        value={value.accents === 'strict'}
        onChange={(on) => onChange({ accents: on ? 'strict' : 'fold' })}
      />
      {!puzzle && <Switch label={words.hints} help={words.hintsHelp} {...toggle(draft, 'hints')} />}
    </>
  );
}

export function SeatFields({ value, onChange }: Draft) {
  return (
    <>
      <FieldGrid>
        <Select
          label={words.suspects}
          value={value.suspects}
          options={numberOptions(upTo(LIMITS.suspects), value.suspects)}
          onChange={(suspects) =>
            onChange(suspects > 1 ? { suspects } : { suspects, voting: false, clock: 0 })
          }
        />
        {value.suspects > 1 && (
          <Select
            label={words.clock}
            value={value.clock}
            options={numberOptions([0, 10, 15, 20, 30, 45, 60, 120], value.clock, words.seconds)}
            onChange={(clock) => onChange({ clock })}
          />
        )}
      </FieldGrid>
      {value.suspects > 1 && (
        <Choice
          label={words.voting}
          value={value.voting}
          options={[
            { value: false, label: words.inTurns },
            { value: true, label: words.byVote },
          ]}
          onChange={(voting) => onChange({ voting })}
        />
      )}
    </>
  );
}

export function FilterField(draft: Draft) {
  return <Switch label={words.filter} help={words.filterHelp} {...toggle(draft, 'filter')} />;
}

export function CompanyFields(draft: Draft) {
  const { value, onChange } = draft;
  return (
    <>
      <Select
        label={words.rounds}
        value={value.rounds}
        options={numberOptions([0, ...upTo(10), 12, 15, 20, 30], value.rounds, words.roundCount)}
        onChange={(rounds) => onChange({ rounds })}
      />
      {value.judge === 'human' && <Switch label={words.swap} {...toggle(draft, 'swap')} />}
      <Switch label={words.chat} {...toggle(draft, 'chat')} />
      <FilterField {...draft} />
    </>
  );
}
