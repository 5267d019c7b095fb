import { useEffect, useState } from 'react';

/** The whole seconds until a time on `performance.now()`. */
export function useSecondsUntil(deadline: number): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), 250);
    return () => clearInterval(timer);
  }, []);
  return Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
}
