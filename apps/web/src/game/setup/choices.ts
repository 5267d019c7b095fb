import type { ListChoices } from '@hangman/protocol';
import { useState } from 'react';
import { useApi } from '../../lib/answers.ts';
import type { Draft } from './draft.ts';
import { choicesRequest, correctionOf } from './fitting.ts';

/**
 * What the draft's list can be played with, once that is known. The draft is kept to it, and `note` says how.
 * The difficulties take seconds to find, so they are known only if they are to be `rated`.
 */
export function useChoices(
  { value, onChange }: Draft,
  rated: boolean,
): { choices?: ListChoices; note?: string } {
  const [note, setNote] = useState<{ list: Draft['value']['list']; text: string }>();
  const request = choicesRequest(value, false);
  // With no answer everything is offered, and the server has the last word.
  const known = useApi('POST lists/:id/choices', request, {
    keep: true,
    onValue(choices) {
      const correction = correctionOf(value, choices);
      if (!correction) return;
      onChange(correction[0]);
      setNote({ list: value.list, text: correction[1] });
    },
  });
  // Asked apart, so that nothing else waits for the difficulties.
  const full = useApi('POST lists/:id/choices', rated ? choicesRequest(value, true) : undefined);
  return {
    choices: full.value ?? (known.to?.id === request?.id ? known.value : undefined),
    note: note && note.list === value.list ? note.text : undefined,
  };
}
