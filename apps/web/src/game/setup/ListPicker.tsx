import { applies, dealtListOf, listIdOf } from '@hangman/engine';
import type { ListSummary } from '@hangman/protocol';
import { useApi } from '../../lib/answers.ts';
import { savedLists } from '../../lib/saved-lists.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/index.ts';
import { languageName } from '../../locales/names.ts';
import { pictures } from '../../locales/pictures.ts';
import { Link } from '../../ui/Button.tsx';
import { Choice, FieldGrid, optionsOf, Select } from '../../ui/fields.tsx';
import { Refused } from '../../ui/Notice.tsx';
import { type Draft, upTo } from './draft.ts';
import { findList, ListChoice } from './ListChoice.tsx';
import { WHOLE_LIST } from './setups.ts';

const words = text.settings;

export function describeList({ size, lengths, language }: ListSummary): string {
  return words.listHelp(size, Math.min(...lengths), Math.max(...lengths), languageName(language));
}

/** The lists that this browser saved, the server's, and the chosen one even if it is someone's own. */
function useLists(chosenId: string | undefined) {
  const listed = useApi('GET lists', {});
  const shared = listed.value?.lists ?? [];
  const unlisted = listed.value && chosenId && !findList(shared, chosenId);
  const own = useApi('GET lists/:id', unlisted ? { id: chosenId } : undefined);
  const saved = useStore(savedLists)
    .filter(({ gone }) => !gone)
    .map((list) => (list.id === own.value?.id ? own.value : list));
  const linked = own.value && !saved.includes(own.value) ? [own.value] : [];
  return {
    lists: [...linked, ...saved, ...shared],
    problem: listed.problem ?? own.problem,
    reload: listed.problem ? listed.reload : own.reload,
  };
}

export function PictureClueField({ value, onChange }: Draft) {
  return (
    <Choice
      label={pictures.clue}
      help={value.pictureClue === 'picture' ? undefined : pictures.clueHelp}
      value={value.pictureClue}
      options={optionsOf(pictures.clues)}
      onChange={(pictureClue) => onChange({ pictureClue })}
    />
  );
}

export function ListField({ value, listName, onChange }: Draft) {
  const chosenId = value.list === undefined ? undefined : listIdOf({ judge: value.judge, list: value.list });
  const { lists, problem, reload } = useLists(chosenId);
  const chosen = findList(
    lists,
    value.list === null ? dealtListOf({ ...value, list: null }, lists) : chosenId,
  );
  const usual = listIdOf({ judge: value.judge, list: null });
  return (
    <>
      <ListChoice
        help={
          <>
            {chosen && describeList(chosen)} <Link to="lists">{words.ownWords}</Link>
          </>
        }
        lists={lists}
        chosen={chosen}
        placeholder={listName ?? (problem ? '' : text.common.loading)}
        onChoose={(id) => onChange({ ...WHOLE_LIST, list: id === usual ? null : id })}
      />
      {chosen?.group === 'pictures' && applies('pictureClue', value) && (
        <PictureClueField value={value} onChange={onChange} />
      )}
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
      {applies('order', value) && (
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
