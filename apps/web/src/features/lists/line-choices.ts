import type { LineTreatment, UnlikeLine } from '@hangman/protocol';
import { useMemo, useState } from 'react';

/**
 * What lines were chosen to be, as the reader's option `lines`. A typed line is known by its text, so that its choice
 * follows it when lines are added above. A file has no `typed`.
 */
export function useLineChoices(typed: string | undefined) {
  const [chosen, setChosen] = useState(new Map<string, LineTreatment>());
  const [confirmed, setConfirmed] = useState(false);
  const texts = useMemo(() => typed?.split('\n'), [typed]);
  const keyOf = ({ id, line }: UnlikeLine) => texts?.[line - 1] ?? id;
  const placed = texts
    ? texts.flatMap((text, at) => (chosen.has(text) ? `${at + 1}=${chosen.get(text)}` : []))
    : [...chosen].map((choice) => choice.join('='));
  return {
    option: [...placed, ...(confirmed ? ['likely'] : [])].join() || undefined,
    chosenFor: (line: UnlikeLine) => chosen.get(keyOf(line)),
    choose: (line: UnlikeLine, as: LineTreatment) => setChosen(new Map(chosen).set(keyOf(line), as)),
    confirmed,
    confirm: () => setConfirmed(true),
    forget() {
      setChosen(new Map());
      setConfirmed(false);
    },
  };
}
