import type { View } from '@hangman/engine';
import { applyChange, type ServerEvents } from '@hangman/protocol';

/** Rebuilds whole views from a server's changes. After `missed`, it shows nothing until a whole view comes. */
export function wholeViews(
  show: (view: View) => void,
  missed: () => void,
): Pick<ServerEvents, 'view' | 'change'> {
  let held: View | undefined;
  let changes = 0;
  return {
    view(view) {
      held = view;
      changes = 0;
      show(view);
    },
    change(number, change) {
      held = held && number === ++changes ? applyChange(held, change) : undefined;
      if (held) show(held);
      else missed();
    },
  };
}
