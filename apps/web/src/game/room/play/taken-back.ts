import type { View } from '@hangman/engine';
import { useState } from 'react';
import { useRoom } from '../context.ts';
import { isTakenBack } from '../reading.ts';

/** While the judge chooses again: the round as this screen last had it, with the phrase if it was told. */
export function useTakenBack(): View['round'] | undefined {
  const { view } = useRoom();
  const [dealt, setDealt] = useState<View>();
  if (view.round.status === 'guessing' && !view.round.last && dealt !== view) setDealt(view);
  return dealt && isTakenBack(dealt, view) ? dealt.round : undefined;
}
