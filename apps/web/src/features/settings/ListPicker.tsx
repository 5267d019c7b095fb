import { findLanguage, listIdOf, mayDodge } from '@hangman/engine';
import type { ListSummary } from '@hangman/protocol';
import { listNameOf } from '../../lib/names.ts';
import { useApi } from '../../lib/requests.ts';
import { savedLists } from '../../lib/saved-lists.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/index.ts';
import { listsText } from '../../locales/lists.ts';
import { Link } from '../../ui/Button.tsx';
import { FieldGrid, type Option, optionsOf, Select } from '../../ui/fields.tsx';
import { Refused } from '../../ui/Notice.tsx';
import { type Draft, upTo } from './draft.ts';
import { WHOLE_LIST } from './setups.ts';

const words = text.settings;

export function describeList({ size, lengths, language }: ListSummary): string {
  const known = findLanguage(language);
  return words.listHelp(
    size,
    Math.min(...lengths),
    Math.max(...lengths),
    known ? words.languageName(known) : language,
  );
}

/** The lists that this browser saved, the server's, and the chosen one even if it is someone's own. */
function useLists(chosenId: string | undefined) {
  const listed = useApi<{ lists: ListSummary[] }>('lists');
  const shared = listed.value?.lists ?? [];
  const unlisted = listed.value && chosenId && !shared.some(({ id }) => id === chosenId);
  const own = useApi<ListSummary>(unlisted ? `lists/${encodeURIComponent(chosenId)}` : undefined);
  const saved = useStore(savedLists).map((list) => (list.id === own.value?.id ? own.value : list));
  const linked = own.value && !saved.includes(own.value) ? [own.value] : [];
  return {
    lists: [...linked, ...saved, ...shared],
    problem: listed.problem ?? own.problem,
    reload: listed.problem ? listed.reload : own.reload,
  };
}

export function ListField({ value, listName, onChange }: Draft) {
  const chosenId = value.list === undefined ? undefined : listIdOf({ judge: value.judge, list: value.list });
  const { lists, problem, reload } = useLists(chosenId);
  const chosen = lists.find(({ id }) => id === chosenId);
  const options: Option<string | undefined>[] = lists.map((list) => ({
    value: list.id,
    label: words.listOption(listNameOf(list), list.size),
    group: words.groups[list.group],
  }));
  if (!chosen) options.unshift({ value: chosenId, label: listName ?? (problem ? '' : text.common.loading) });
  const usual = listIdOf({ judge: value.judge, list: null });
  return (
    <>
      <Select
        label={words.list}
        help={
          <>
            {chosen && describeList(chosen)} <Link to="lists">{listsText.lists.fromPicker}</Link>
          </>
        }
        value={chosenId}
        options={options}
        onChange={(id) => id && onChange({ ...WHOLE_LIST, list: id === usual ? null : id })}
      />
      <Refused problem={problem} onRetry={reload} />
    </>
  );
}

/** Which of the list's entries are dealt, and in what order. */
export function DealingFields({ value, choices, onChange }: Draft) {
  const lengths = new Set(
    [value.length, ...(choices?.lengths ?? upTo(20))].filter((length) => length !== 'any'),
  );
  const difficulties = optionsOf(words.difficulties).filter(
    ({ value: band }) =>
      band === 'any' || band === value.difficulty || (choices?.difficulties.includes(band) ?? true),
  );
  return (
    <FieldGrid>
      <Select<number | 'any'>
        label={words.length}
        value={value.length}
        options={[
          { value: 'any', label: words.anyLength },
          ...[...lengths]
            .sort((a, b) => a - b)
            .map((length) => ({ value: length, label: words.letters(length) })),
        ]}
        onChange={(length) => onChange({ length })}
      />
      {!mayDodge(value) && (
        <>
          <Select
            label={words.order}
            value={value.order}
            options={optionsOf(words.orders)}
            onChange={(order) => onChange({ order })}
          />
          <Select
            label={words.difficulty}
            value={value.difficulty}
            options={difficulties}
            onChange={(difficulty) => onChange({ difficulty })}
          />
        </>
      )}
    </FieldGrid>
  );
}
