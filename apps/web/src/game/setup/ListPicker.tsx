import { applies, dealtListOf, listIdOf, mayDodge } from '@hangman/engine';
import type { ListSummary } from '@hangman/protocol';
import { useApi } from '../../lib/answers.ts';
import { savedLists } from '../../lib/saved-lists.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/index.ts';
import { languageName } from '../../locales/names.ts';
import { pictures } from '../../locales/pictures.ts';
import { running } from '../../locales/run.ts';
import { Link } from '../../ui/Button.tsx';
import { Choice, FieldGrid, optionsOf, Select } from '../../ui/fields.tsx';
import { Refused } from '../../ui/Notice.tsx';
import { asks, type Draft, upTo } from './draft.ts';
import { leavesEnough } from './fitting.ts';
import { findList, ListChoice } from './ListChoice.tsx';
import { hasBand, WHOLE_LIST, withRunDifficulty } from './setups.ts';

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

export function ListField({
  value,
  listName,
  besideAlphabet,
  onChange,
}: Draft & { besideAlphabet?: boolean }) {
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
        besideAlphabet={besideAlphabet ? value : undefined}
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
export function DealingFields(draft: Draft) {
  const { value, choices, onChange } = draft;
  const offered = choices?.lengths.filter((length) => leavesEnough(choices, length)) ?? upTo(20);
  const lengths = new Set([value.length, ...offered].filter((length) => length !== 'any'));
  const chosenBand = value.difficulty === 'rising' ? 'any' : value.difficulty;
  const rises = draft.solo && withRunDifficulty({ ...value, difficulty: 'any' }).difficulty !== 'any';
  const difficulties = optionsOf({ ...words.difficulties, ...(rises && { any: running.rising }) }).filter(
    ({ value: band }) => band === 'any' || band === chosenBand || !choices || leavesEnough(choices, band),
  );
  const fitting = choices?.sizes[chosenBand === 'any' ? value.length : chosenBand];
  return (
    <>
      <FieldGrid>
        {asks(draft, 'length') && (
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
        )}
        {applies('order', value) && asks(draft, 'order') && (
          <Select
            label={words.order}
            value={value.order}
            options={optionsOf(words.orders)}
            onChange={(order) => onChange({ order })}
          />
        )}
        {applies('order', value) && asks(draft, 'difficulty') && (
          <Select
            label={words.difficulty}
            value={chosenBand}
            options={difficulties}
            onChange={(difficulty) => onChange({ difficulty })}
          />
        )}
      </FieldGrid>
      {fitting !== undefined && (value.length !== 'any' || hasBand(value) || mayDodge(value)) && (
        <p className="soft small" role="status">
          {words.fitting(fitting)}
        </p>
      )}
    </>
  );
}
