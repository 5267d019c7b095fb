import type { ColumnRole, ListPreview } from '@hangman/protocol';
import { text } from '../../locales/index.ts';
import { FieldGrid, optionsOf, Select } from '../../ui/fields.tsx';
import type { Composer } from './composer.ts';

const words = text.reading;

/** A role belongs to one column, so the column that had it gets this one's. */
function withRole(roles: ColumnRole[], column: number, role: ColumnRole): ColumnRole[] {
  const given = roles[column] ?? 'skip';
  return roles.map((each, at) => (at === column ? role : each === role && role !== 'skip' ? given : each));
}

export function ColumnFields({ composer, columns }: { composer: Composer; columns: ListPreview['columns'] }) {
  const { corrections, setCorrections } = composer;
  const chosen = corrections.columns?.split(',') as ColumnRole[] | undefined;
  const roles = columns.map(({ role }, at) => chosen?.[at] ?? role);
  const placed = columns.map((column, at) => ({ ...column, at }));
  return (
    <FieldGrid>
      {placed.map(({ heading, sample, at }) => (
        <Select
          key={at}
          truncated
          label={words.column(at + 1, heading)}
          help={sample.join(', ')}
          value={roles[at] ?? 'skip'}
          // The phrase is moved by giving it to another column, so that there always is one.
          options={optionsOf(words.roles).filter(
            ({ value }) => roles[at] !== 'phrase' || (value !== 'skip' && roles.includes(value)),
          )}
          onChange={(role) => setCorrections({ ...corrections, columns: withRole(roles, at, role).join() })}
        />
      ))}
    </FieldGrid>
  );
}
