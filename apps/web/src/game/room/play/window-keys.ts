import { useEffectEvent, useLayoutEffect } from 'react';

/** Hears keys anywhere on the page, from before it is painted, so that a press at first sight is not lost. */
export function useWindowKeys(onKey: (event: KeyboardEvent) => void) {
  const listener = useEffectEvent(onKey);
  useLayoutEffect(() => {
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
