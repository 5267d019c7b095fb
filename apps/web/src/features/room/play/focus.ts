import { useEffect, useRef } from 'react';

export function isTextBox(element: EventTarget | null): boolean {
  return (
    element instanceof Element &&
    element.matches('input:not([type=checkbox], [type=radio]), textarea, select')
  );
}

/** Gives an element the focus when it appears, unless the person is writing or has a dialog open. */
export function useFocusOnArrival<T extends HTMLElement>(wanted = true) {
  const element = useRef<T>(null);
  useEffect(() => {
    const busy = isTextBox(document.activeElement) || document.querySelector('dialog[open]');
    if (wanted && !busy) element.current?.focus();
  }, [wanted]);
  return element;
}
