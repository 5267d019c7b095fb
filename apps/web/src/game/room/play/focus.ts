import { DOUBLE_CLICK_MS } from '@hangman/client';
import { useEffect, useRef } from 'react';

export function isTextBox(element: EventTarget | null): boolean {
  return (
    element instanceof Element &&
    element.matches('input:not([type=checkbox], [type=radio]), textarea, select')
  );
}

/** Many people press Enter after each letter, and take up to this long over it. */
const AFTER_TYPING_MS = 1000;

let typedAt = -Infinity;
addEventListener(
  'keydown',
  ({ key, target }) => {
    if (key === 'Tab') typedAt = -Infinity;
    else if (isTextBox(target) || /^\S$/u.test(key)) typedAt = performance.now();
  },
  { capture: true },
);

/** A button that has taken the focus by itself ignores a key that was meant for what had it before. */
function ignoreStrayKeys(button: HTMLButtonElement) {
  const arrivedAt = performance.now();
  function onKey(event: KeyboardEvent) {
    const now = performance.now();
    const stray = event.repeat || now - arrivedAt < DOUBLE_CLICK_MS || now - typedAt < AFTER_TYPING_MS;
    if (stray && (event.key === 'Enter' || event.key === ' ')) event.preventDefault();
  }
  button.addEventListener('keydown', onKey);
  return () => button.removeEventListener('keydown', onKey);
}

/** Gives an element the focus when it appears, unless the person is writing or has a dialog open. */
export function useFocusOnArrival<T extends HTMLElement>(wanted = true) {
  const element = useRef<T>(null);
  useEffect(() => {
    const busy = isTextBox(document.activeElement) || document.querySelector('dialog[open]');
    if (!wanted || busy) return;
    element.current?.focus();
    if (element.current instanceof HTMLButtonElement) return ignoreStrayKeys(element.current);
  }, [wanted]);
  return element;
}
