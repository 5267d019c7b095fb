import { DOUBLE_CLICK_MS } from '@hangman/client';
import { useEffect, useState } from 'react';

/** False for a moment after `screen` changes, while a tap may still be meant for what stood there before. */
export function useSettled(screen: string): boolean {
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(setSettled, DOUBLE_CLICK_MS, screen);
    return () => clearTimeout(timer);
  }, [screen]);
  return settled === screen;
}
