import { type RefObject, useEffect } from 'react';

/** Gives an element the focus whenever the control that had it has left the page. */
export function useStrayFocus(element: RefObject<HTMLElement | null>) {
  useEffect(() => {
    if (document.activeElement === document.body) element.current?.focus({ preventScroll: true });
  });
}
