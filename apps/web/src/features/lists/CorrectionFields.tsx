import type { ListPreview } from '@hangman/protocol';
import { useState } from 'react';
import { listsText } from '../../locales/lists.ts';
import { reading as words } from '../../locales/reading.ts';
import { Button } from '../../ui/Button.tsx';
import { FieldGrid, type Option, optionsOf, Select, Switch, TextField } from '../../ui/fields.tsx';
import { ENCODING_OPTIONS, LANGUAGE_OPTIONS } from './choices.ts';
import type { Composer, Corrections } from './composer.ts';

interface GuessProps<T> {
  label: string;
  value: T | undefined;
  options: Option<T>[];
  onChange(value: T | undefined): void;
}

/** Shows the reader's guess even if it is not among the options, and offers to guess again. */
function Guess<T extends string>({ value, options, ...rest }: GuessProps<T>) {
  const unlisted = value !== undefined && !options.some((option) => option.value === value);
  const all = [
    { value: undefined, label: words.guess },
    ...(unlisted ? [{ value, label: value }] : []),
    ...options,
  ];
  return <Select<T | undefined> value={value} options={all} {...rest} />;
}

function EncodingField({ composer: { preview, corrections, correct } }: { composer: Composer }) {
  return (
    <Guess
      label={listsText.source.encoding}
      value={corrections.encoding ?? preview?.encoding}
      options={ENCODING_OPTIONS}
      onChange={(encoding) => correct({ encoding })}
    />
  );
}

/** Text that is not Unicode may be misread. So may one that was refused, or that lost lines. */
function hasEncodingInSight({ source, preview, corrections }: Composer): boolean {
  if (!source.file || preview?.format === 'xlsx') return false;
  const isGarbled = preview?.sentences.skipped.some(({ key }) => key === 'garbled');
  return 'encoding' in corrections || !preview?.encoding.startsWith('utf') || Boolean(isGarbled);
}

/** The guesses that no question is asked about, and that spoil a whole list if they are wrong. */
export function LanguageAndEncoding({ composer }: { composer: Composer }) {
  const { preview, corrections, correct, fixedLanguage } = composer;
  return (
    <FieldGrid>
      {!fixedLanguage && (
        <Guess
          label={words.language}
          value={corrections.language ?? preview?.language}
          options={LANGUAGE_OPTIONS}
          onChange={(language) => correct({ language })}
        />
      )}
      {hasEncodingInSight(composer) && <EncodingField composer={composer} />}
    </FieldGrid>
  );
}

/** A control for each other guess. They are there for a file that was refused too, since a guess may be why. */
export function CorrectionFields({ composer }: { composer: Composer }) {
  const { preview, corrections, correct, startAfresh, source } = composer;
  const now = <Key extends keyof Corrections & keyof ListPreview>(key: Key) =>
    corrections[key] ?? preview?.[key];
  // Another shape has other columns.
  const reshape = (change: Corrections) => correct({ columns: undefined, ...change });
  const format = now('format');
  const [typedSeparator, setOwnSeparator] = useState('');
  const ownSeparator = corrections.separator === typedSeparator ? typedSeparator : '';
  const sheets = preview?.sheets ?? [];
  return (
    <>
      <FieldGrid>
        {source.file && format !== 'xlsx' && !hasEncodingInSight(composer) && (
          <EncodingField composer={composer} />
        )}
        {preview?.format !== 'xlsx' && (
          <Guess
            label={words.format}
            value={format}
            options={optionsOf(words.formats)}
            onChange={(chosen) => reshape({ format: chosen, separator: undefined })}
          />
        )}
        {(format === 'table' || format === 'items' || format === 'lines') && (
          <Guess<string>
            label={words.separator}
            value={now('separator')}
            options={optionsOf(words.separators)}
            onChange={(separator) =>
              reshape({ separator, format: separator && format !== 'items' ? 'table' : corrections.format })
            }
          />
        )}
        {(format === 'table' || format === 'lines') && (
          <TextField
            label={words.ownSeparator}
            value={ownSeparator}
            maxLength={20}
            onChange={(typed) => {
              setOwnSeparator(typed);
              reshape({ separator: typed || undefined, format: undefined });
            }}
          />
        )}
        {sheets.length > 1 && (
          <Guess
            label={words.sheet}
            value={corrections.sheet}
            options={sheets.map((name) => ({ value: name, label: name }))}
            onChange={(sheet) => reshape({ sheet, firstLine: undefined })}
          />
        )}
        <TextField
          label={words.firstLine}
          inputMode="numeric"
          placeholder={String(preview?.firstLine ?? 1)}
          value={String(corrections.firstLine ?? '')}
          maxLength={7}
          onChange={(typed) => correct({ firstLine: Number(typed.replace(/\D/g, '')) || undefined })}
        />
      </FieldGrid>
      <Switch
        label={words.markers}
        value={now('markers') ?? false}
        onChange={(markers) => correct({ markers })}
      />
      <Switch
        label={words.comments}
        value={corrections.comments ?? true}
        onChange={(comments) => correct({ comments })}
      />
      <Switch
        label={words.alternatives}
        value={corrections.alternatives ?? true}
        onChange={(alternatives) => correct({ alternatives })}
      />
      <div className="row">
        <Button kind="quiet" size="small" icon="undo" onClick={startAfresh}>
          {words.reset}
        </Button>
      </div>
    </>
  );
}
