import type { Entry, View } from '@hangman/engine';
import { roundKey } from '../../lib/record.ts';
import { stored } from '../../lib/storage.ts';

const draft = stored('phrase-draft');

export const draftFor = (key: string | undefined) =>
  key && draft.get().key === key ? draft.get() : undefined;

export function keepDraft(key: string | undefined, { phrase, clue }: Entry) {
  if (key) draft.set({ key, phrase, clue });
}

export const dropDraft = () => draft.set({});

/** None on a shared screen, where whoever guesses could bring it back. */
export const draftKeyOf = ({ code, traits, round }: View) =>
  round.status === 'choosing' && !traits.sharedScreen ? roundKey(code, round.number) : undefined;

/** A draft goes once its round has a phrase, or has been skipped. */
export function dropOutdatedDraft(view: View) {
  const { key } = draft.get();
  if (key?.startsWith(`${view.code} `) && key !== draftKeyOf(view)) dropDraft();
}
