import { vocabularyListId } from '@hangman/engine';
import type { ListProgress } from '@hangman/protocol';
import { language } from '../locales/language.ts';
import { useAnswer } from './answers.ts';
import { api, problemOf } from './api.ts';
import { keyringItems } from './keyring.ts';
import { useStore } from './store.ts';

/** There is more than one only where two devices each began before they shared a link. */
export const learners = keyringItems<{ id: string; key: string }>('learner');

/** A list that is being learned, with its learner's code. */
export type Learned = ListProgress & { key: string };

/** The language in which to show meanings, and when this person's day begins. */
export const hereAndNow = () => ({ language, offset: -new Date().getTimezoneOffset() });

/** In one's own language, the words with meanings have no meaning to show. */
export const canLearn = ({ id }: { id: string }) => !id.startsWith(vocabularyListId(language));

export const hasWork = ({ due, fresh }: ListProgress) => due + fresh > 0;

/** A code that opens nothing is passed over but kept: it may come back with a restored database. */
function unlessUnknown(error: unknown): [] {
  if (problemOf(error).code === 'unknown_learner') return [];
  throw error;
}

async function ask(keys: string[]) {
  const answers = keys.map((key) =>
    api('GET learner', { key, query: hereAndNow() }).then(
      ({ lists }) => ({ key, lists: lists.map((list): Learned => ({ ...list, key })) }),
      unlessUnknown,
    ),
  );
  const known = (await Promise.all(answers)).flat();
  const all = known.flatMap(({ lists }) => lists).sort((a, b) => Number(hasWork(b)) - Number(hasWork(a)));
  return {
    key: known.at(-1)?.key,
    lists: all.filter((list) => !all.some((other) => other.id === list.id && isFurther(other, list))),
  };
}

const isFurther = (a: Learned, b: Learned) => a.met > b.met || (a.met === b.met && a.key > b.key);

const keysOf = (all: { key: string }[]) => all.map(({ key }) => key);

/** So that a page which is left open knows of the next day. */
const REFRESH_MS = 600_000;

/** The lists that this person is learning, with those that have work for today first. */
export function useLearning() {
  const { value, problem, reload } = useAnswer(keysOf(useStore(learners)), ask, { every: REFRESH_MS });
  return { lists: value?.lists, problem, reload };
}

/** The code with which to learn a list. Someone who has none becomes a learner now. */
export async function learnerFor(list: string): Promise<string> {
  const { key, lists } = await ask(keysOf(learners.get()));
  const known = lists.find(({ id }) => id === list)?.key ?? key;
  if (known) return known;
  const { code } = await api('POST learners', {});
  learners.keep({ id: String(Date.now()), key: code });
  return code;
}

export async function eraseLearning() {
  for (const { id, key } of learners.get()) {
    await api('DELETE learner', { key }).catch(unlessUnknown);
    learners.drop(id);
  }
}
