import type { ColumnRole, ListPreview } from '@hangman/protocol';
import { series } from '../../locales/grammar.ts';
import { reading as words } from '../../locales/reading.ts';
import { Button } from '../../ui/Button.tsx';
import { FieldGrid, optionsOf, Select } from '../../ui/fields.tsx';
import type { Composer } from './composer.ts';

/** A role belongs to one column, so the column that had it gets this one's. */
function withRole(roles: ColumnRole[], column: number, role: ColumnRole): ColumnRole[] {
  const given = roles[column] ?? 'skip';
  return roles.map((each, at) => (at === column ? role : each === role && role !== 'skip' ? given : each));
}

interface ColumnsProps {
  composer: Composer;
  columns: ListPreview['columns'];
}

/** The roles as last chosen, which the preview may not show yet. */
function rolesOf({ composer, columns }: ColumnsProps): ColumnRole[] {
  const chosen = composer.corrections.columns?.split(',') as ColumnRole[] | undefined;
  return columns.map(({ role }, at) => chosen?.[at] ?? role);
}

/** For a list in two languages, to be played the other way round. The alphabet follows the words. */
export function SwapColumns(props: ColumnsProps) {
  const roles = rolesOf(props);
  if (!roles.includes('clue')) return null;
  const swap = () =>
    props.composer.correct({
      columns: withRole(roles, roles.indexOf('clue'), 'phrase').join(),
      language: undefined,
    });
  return (
    <div className="row">
      <Button size="small" onClick={swap}>
        {words.swap}
      </Button>
    </div>
  );
}

export function ColumnFields({ composer, columns }: ColumnsProps) {
  const roles = rolesOf({ composer, columns });
  const placed = columns.map((column, at) => ({ ...column, at }));
  return (
    <FieldGrid>
      {placed.map(({ heading, sample, at }) => (
        <Select
          key={at}
          truncated
          label={words.column(at + 1, heading)}
          help={series(sample)}
          value={roles[at] ?? 'skip'}
          // The phrase is moved by giving it to another column, so that there always is one.
          options={optionsOf(words.roles).filter(
            ({ value }) => roles[at] !== 'phrase' || (value !== 'skip' && roles.includes(value)),
          )}
          onChange={(role) => composer.correct({ columns: withRole(roles, at, role).join() })}
        />
      ))}
    </FieldGrid>
  );
}
