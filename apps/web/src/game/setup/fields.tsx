import { type GuessingName, guessingNameOf, LIMITS, mayDodge, type Settings } from '@hangman/engine';
import { text } from '../../locales/index.ts';
import { alphabetOptions } from '../../ui/alphabet-options.ts';
import { Choice, FieldGrid, optionsOf, Select, Switch } from '../../ui/fields.tsx';
import { PictureField } from '../../ui/PictureField.tsx';
import { type Draft, numberOptions, upTo } from './draft.ts';

const words = text.settings;

type Toggle = { [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never }[keyof Settings];

function toggle({ value, onChange }: Draft, key: Toggle) {
  return { value: value[key], onChange: (on: boolean) => onChange({ [key]: on }) };
}

// The usual list differs between judges, and the lengths with it.
const judgeChange = (value: Draft['value'], judge: Settings['judge']): Partial<Settings> =>
  mayDodge({ judge }) === mayDodge(value) ? { judge } : { judge, length: 'any', difficulty: 'any' };

export function JudgeFields({ value, choices, onChange, human }: Draft & { human: boolean }) {
  // With no list named, a judge that dodges has the dictionary.
  const tooVaried = value.list !== null && choices?.dodges === false;
  const offered = (judge: Settings['judge']) =>
    judge === 'human' ? human : !((value.race || tooVaried) && mayDodge({ judge }));
  return (
    <>
      <Choice
        label={words.judge}
        help={[words.judgeHelp[value.judge], value.race ? words.noDodging : tooVaried && words.tooVaried]
          .filter(Boolean)
          .join(' ')}
        value={value.judge}
        options={optionsOf(words.judges).filter((option) => offered(option.value))}
        onChange={(judge) => onChange(judgeChange(value, judge))}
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
  const { value, choices, onChange } = draft;
  // A judge who types may use any alphabet.
  const playable = (code: string) =>
    value.judge === 'human' || code === value.language || (choices?.languages.includes(code) ?? true);
  return (
    <>
      <PictureField value={value.picture} onChange={(picture) => onChange({ picture })} />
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
              ...alphabetOptions(playable),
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

const CLOCKS = { turn: [0, 10, 15, 20, 30, 45, 60, 120], round: [0, 30, 45, 60, 90, 120, 180, 300, 600] };

/** All that has to change for this way of guessing to be accepted. */
function guessingChange(value: Draft['value'], name: GuessingName): Partial<Settings> {
  const race = name === 'race';
  return {
    race,
    voting: name === 'vote',
    // A turn's seconds would be no time for a whole round.
    clock: race === value.race ? value.clock : 0,
    ...(race && mayDodge(value) && judgeChange(value, 'file')),
    ...(!race && { suspects: Math.min(value.suspects, LIMITS.suspects) }),
  };
}

/** One suspect has no way of guessing to choose, and a group starts with a race if its judge allows. */
function seatsChange(value: Draft['value'], suspects: number): Partial<Settings> {
  if (suspects === 1) return { suspects, race: false, voting: false, clock: 0 };
  return value.suspects === 1 && !mayDodge(value)
    ? { ...guessingChange(value, 'race'), suspects }
    : { suspects };
}

function GuessingFields(draft: Draft) {
  const { value, seated = 0, onChange } = draft;
  const name = guessingNameOf(value);
  const crowded = seated > LIMITS.suspects;
  const help = [
    words.guessingHelp[name],
    crowded && words.onlyRace(LIMITS.suspects),
    mayDodge(value) && words.raceDropsJudge,
  ];
  return (
    <>
      <Choice
        label={words.guessing}
        help={help.filter(Boolean).join(' ')}
        value={name}
        options={optionsOf(words.guessings).filter((option) => !crowded || option.value === 'race')}
        onChange={(chosen) => onChange(guessingChange(value, chosen))}
      />
      <FieldGrid>
        <Select
          label={words.clocks[name]}
          value={value.clock}
          options={numberOptions(value.race ? CLOCKS.round : CLOCKS.turn, value.clock, words.seconds)}
          onChange={(clock) => onChange({ clock })}
        />
        {value.race && (
          <Select
            label={words.teams}
            value={value.teams}
            options={numberOptions([0, ...upTo(LIMITS.teams).slice(1)], value.teams, words.teamCount)}
            onChange={(teams) => onChange({ teams })}
          />
        )}
      </FieldGrid>
      {value.race && <Switch label={words.speed} help={words.speedHelp} {...toggle(draft, 'speed')} />}
    </>
  );
}

export function SeatFields(draft: Draft) {
  const { value, seated = 0, onChange } = draft;
  const seats = upTo(value.race ? LIMITS.racers : LIMITS.suspects).filter((count) => count >= seated);
  return (
    <>
      <Select
        label={words.suspects}
        value={value.suspects}
        options={numberOptions(seats, value.suspects)}
        onChange={(suspects) => onChange(seatsChange(value, suspects))}
      />
      {value.suspects > 1 && <GuessingFields {...draft} />}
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
      <Select
        label={words.watchers}
        help={words.watchersHelp}
        value={value.watchers}
        options={optionsOf(words.watcherKinds)}
        onChange={(watchers) => onChange({ watchers })}
      />
      {value.classroom && (
        <Switch label={words.dealtNames} help={words.dealtNamesHelp} {...toggle(draft, 'dealtNames')} />
      )}
      <Switch label={words.chat} {...toggle(draft, 'chat')} />
      <FilterField {...draft} />
    </>
  );
}
