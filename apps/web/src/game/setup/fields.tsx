import {
  applies,
  GUESSING_SETTINGS,
  type GuessingName,
  guessingNameOf,
  type JudgeName,
  judgingOf,
  mayDodge,
  mostSuspects,
  type Settings,
  valuesOf,
} from '@hangman/engine';
import { text } from '../../locales/index.ts';
import { running } from '../../locales/run.ts';
import { alphabetOptions } from '../../ui/alphabet-options.ts';
import { Choice, FieldGrid, optionsOf, Select, Switch } from '../../ui/fields.tsx';
import { PictureField } from '../../ui/PictureField.tsx';
import { asks, changeFor, type Draft, numberOptions, upTo } from './draft.ts';

const words = text.settings;

type Toggle = { [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never }[keyof Settings];

function toggle({ value, onChange }: Draft, key: Toggle) {
  return { value: value[key], onChange: (on: boolean) => onChange({ [key]: on }) };
}

/** Makes a change that has been offered. */
const choose = (draft: Draft, wanted: Partial<Settings>) => draft.onChange(changeFor(draft, wanted) ?? {});

export function JudgeFields({ human, ...draft }: Draft & { human: boolean }) {
  const { value, choices, onChange } = draft;
  // With no list named, a judge that dodges has the dictionary.
  const tooVaried = value.list !== null && choices?.dodges === false;
  // The way of guessing is not given up for a judge.
  const fits = (judge: JudgeName) => changeFor(draft, { judge, race: value.race });
  const offered = (judge: JudgeName) =>
    judgingOf({ judge }).hasSeat ? human : fits(judge) && !(tooVaried && mayDodge({ judge }));
  return (
    <>
      <Choice
        label={words.judge}
        help={[
          words.judgeHelp[value.judge],
          mayDodge(value) && value.list !== null && words.noClues,
          fits('clever') ? tooVaried && words.tooVaried : words.noDodging,
        ]
          .filter(Boolean)
          .join(' ')}
        value={value.judge}
        options={optionsOf(words.judges).filter((option) => offered(option.value))}
        onChange={(judge) => choose(draft, { judge })}
      />
      {applies('cunning', value) && asks(draft, 'cunning') && (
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
    judgingOf(value).hasSeat || code === value.language || (choices?.languages.includes(code) ?? true);
  // A list brings its own alphabet, so only a judge who types needs to choose one.
  const choosesAlphabet = !listLanguage && (puzzle || judgingOf(value).hasSeat || value.language !== null);
  return (
    <>
      <PictureField value={value.picture} onChange={(picture) => onChange({ picture })} />
      <FieldGrid>
        {asks(draft, 'misses') && (
          <Select
            label={words.misses}
            value={value.misses}
            options={numberOptions(valuesOf('misses'), value.misses)}
            onChange={(misses) => onChange({ misses })}
          />
        )}
        {draft.solo && (
          <Select
            label={running.lives}
            value={value.lives}
            options={numberOptions(valuesOf('lives'), value.lives, running.livesCount)}
            onChange={(lives) => onChange({ lives })}
          />
        )}
        {choosesAlphabet && (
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
      {asks(draft, 'accents') && (
        <Switch
          label={words.strict}
          help={words.strictHelp}
          value={value.accents === 'strict'}
          onChange={(on) => onChange({ accents: on ? 'strict' : 'fold' })}
        />
      )}
      {!puzzle && asks(draft, 'hints') && (
        <Switch label={words.hints} help={words.hintsHelp} {...toggle(draft, 'hints')} />
      )}
    </>
  );
}

const TURN_CLOCKS = [0, 10, 15, 20, 30, 45, 60, 120];
const VOTE_CLOCK = 20;
const CLOCKS = { turns: TURN_CLOCKS, vote: TURN_CLOCKS, race: [0, 30, 45, 60, 90, 120, 180, 300, 600] };

function guessingChange(value: Draft['value'], name: GuessingName): Partial<Settings> {
  // A turn's seconds would be no time for a whole round.
  const clock = CLOCKS[name] === CLOCKS[guessingNameOf(value)] ? value.clock : 0;
  // Without a clock, one pupil who is looking out of the window holds up every letter.
  return { ...GUESSING_SETTINGS[name], clock: name === 'vote' ? clock || VOTE_CLOCK : clock };
}

/** One suspect has no way of guessing to choose, and a group starts with a race if its judge allows. */
function seatsChange(value: Draft['value'], suspects: number): Partial<Settings> {
  if (!applies('race', { ...value, suspects })) return { ...GUESSING_SETTINGS.turns, suspects, clock: 0 };
  const races = !applies('race', value) && !mayDodge(value);
  return { ...(races && guessingChange(value, 'race')), suspects };
}

function GuessingFields(draft: Draft) {
  const { value, onChange } = draft;
  const name = guessingNameOf(value);
  const fits = (way: GuessingName) => changeFor(draft, GUESSING_SETTINGS[way]);
  const help = [
    words.guessingHelp[name],
    !fits('turns') && words.onlyRace(mostSuspects(GUESSING_SETTINGS.turns)),
    fits('race')?.judge && words.raceDropsJudge,
  ];
  return (
    <>
      <Choice
        label={words.guessing}
        help={help.filter(Boolean).join(' ')}
        value={name}
        options={optionsOf(words.guessings).filter((option) => fits(option.value))}
        onChange={(chosen) => choose(draft, guessingChange(value, chosen))}
      />
      <FieldGrid>
        <Select
          label={words.clocks[name]}
          value={value.clock}
          options={numberOptions(CLOCKS[name], value.clock, words.seconds)}
          onChange={(clock) => onChange({ clock })}
        />
        {applies('teams', value) && (
          <Select
            label={words.teams}
            value={value.teams}
            options={numberOptions(valuesOf('teams'), value.teams, words.teamCount)}
            onChange={(teams) => onChange({ teams })}
          />
        )}
      </FieldGrid>
      {applies('speed', value) && asks(draft, 'speed') && (
        <Switch label={words.speed} help={words.speedHelp} {...toggle(draft, 'speed')} />
      )}
    </>
  );
}

export function SeatFields(draft: Draft) {
  const { value } = draft;
  const seats = valuesOf('suspects').filter((suspects) => changeFor(draft, { suspects }));
  return (
    <>
      <Select
        label={words.suspects}
        value={value.suspects}
        options={numberOptions(seats, value.suspects)}
        onChange={(suspects) => choose(draft, seatsChange(value, suspects))}
      />
      {applies('race', value) && <GuessingFields {...draft} />}
    </>
  );
}

export function FilterField(draft: Draft) {
  return (
    asks(draft, 'filter') && (
      <Switch label={words.filter} help={words.filterHelp} {...toggle(draft, 'filter')} />
    )
  );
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
      {applies('swap', value) && <Switch label={words.swap} {...toggle(draft, 'swap')} />}
      {asks(draft, 'watchers') && (
        <Select
          label={words.watchers}
          help={words.watchersHelp}
          value={value.watchers}
          options={optionsOf(words.watcherKinds)}
          onChange={(watchers) => onChange({ watchers })}
        />
      )}
      {applies('dealtNames', value) && (
        <Switch label={words.dealtNames} help={words.dealtNamesHelp} {...toggle(draft, 'dealtNames')} />
      )}
      {asks(draft, 'chat') && <Switch label={words.chat} {...toggle(draft, 'chat')} />}
      <FilterField {...draft} />
    </>
  );
}
