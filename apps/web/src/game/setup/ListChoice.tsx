import { everydayListOf } from '@hangman/engine';
import type { ListSummary } from '@hangman/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { listNameOf } from '../../lib/names.ts';
import { text } from '../../locales/index.ts';
import { language as own } from '../../locales/language.ts';
import { languageLabel } from '../../locales/names.ts';
import { pictures } from '../../locales/pictures.ts';
import { vocabulary } from '../../locales/vocabulary.ts';
import { type Option, Select } from '../../ui/fields.tsx';
import styles from './ListChoice.module.css';

const words = text.settings;

/** The list of this id, which may be one category or level of another. */
export const findList = (lists: ListSummary[], id: string | undefined): ListSummary | undefined =>
  lists.flatMap((list) => [list, ...(list.categories ?? [])]).find((list) => list.id === id);

/** People's own lists are few, and are offered whatever the language. */
const isOwn = ({ group }: ListSummary) => group === 'own' || group === 'custom';

/** A language's few general lists come first, under no heading. */
const headingOf = ({ group }: ListSummary) =>
  group === 'own' || group === 'custom' || group === 'category' ? words.groups[group] : undefined;

/** Short enough for a phone, as the language is chosen above. A size tells apart own lists of one name. */
function labelOf(list: ListSummary) {
  if (isOwn(list)) return words.listOption(listNameOf(list), list.size);
  if (list.group === 'vocabulary') return vocabulary.name;
  return list.id === `everyday-${list.language}` ? text.names.lists['english-easy'] : listNameOf(list);
}

/** In another language: the same pictures, or else words with meanings for a learner, or else its usual list. */
function counterpartIn(language: string, lists: ListSummary[], chosen: ListSummary | undefined) {
  const offered = lists.filter((list) => list.language === language && !isOwn(list));
  const wanted = chosen?.group === 'pictures' ? 'pictures' : language !== own && 'vocabulary';
  const alike = offered.find(({ group }) => group === wanted);
  const usual = offered.find(({ id, group }) => group === 'file' || id === everydayListOf(language));
  return alike?.categories?.find(({ name }) => name === chosen?.name) ?? alike ?? usual ?? offered[0];
}

interface ListChoiceProps {
  help?: ReactNode;
  lists: ListSummary[];
  chosen: ListSummary | undefined;
  /** What to call the chosen list while it is not among them. */
  placeholder?: string;
  /** The form asks for an alphabet, which stands for the language too. */
  besideAlphabet?: { language: string | null };
  onChoose(id: string): void;
}

/** A language, one of its lists and, where that has them, a category or level. */
export function ListChoice({
  help,
  lists,
  chosen,
  placeholder = '',
  besideAlphabet,
  onChoose,
}: ListChoiceProps) {
  const others = [...new Set(lists.filter((list) => !isOwn(list)).map((list) => list.language))]
    .filter((code) => code !== own)
    .sort((a, b) => languageLabel(a).localeCompare(languageLabel(b), own));
  const language = chosen?.language ?? own;
  const whole = lists.find((list) => chosen && findList([list], chosen.id));
  const options: Option<string | undefined>[] = lists
    .filter((list) => isOwn(list) || list.language === language || list.language === besideAlphabet?.language)
    .map((list) => ({
      value: list.id,
      label: labelOf(list),
      group: headingOf(list),
    }));
  if (!whole) options.unshift({ value: undefined, label: placeholder });
  const levelled = whole?.group === 'vocabulary';
  const choose = (id: string | undefined) => id && onChoose(id);
  return (
    <div className={styles.choice}>
      {!besideAlphabet && (
        <Select
          label={pictures.language}
          value={language}
          options={[...new Set([own, ...others, language])].map((code) => ({
            value: code,
            label: languageLabel(code),
          }))}
          onChange={(code) => choose(counterpartIn(code, lists, chosen)?.id)}
        />
      )}
      <Select label={words.list} value={whole?.id} options={options} onChange={choose} />
      {whole?.categories && (
        <Select
          label={levelled ? vocabulary.level : pictures.category}
          value={chosen?.id}
          options={[
            { value: whole.id, label: levelled ? vocabulary.allLevels : pictures.everything },
            ...whole.categories.map(({ id, category }) => ({
              value: id,
              label:
                typeof category === 'number' ? vocabulary.levelName(category) : pictures.categories[category],
            })),
          ]}
          onChange={choose}
        />
      )}
      {help && <p className={clsx('soft small', styles.help)}>{help}</p>}
    </div>
  );
}
