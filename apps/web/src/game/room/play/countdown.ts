import { useEffect, useState } from 'react';

function useNow(): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), 250);
    return () => clearInterval(timer);
  }, []);
  return performance.now();
}

/** The whole seconds until a time on `performance.now()`. */
export const useSecondsUntil = (deadline: number) => Math.max(0, Math.ceil((deadline - useNow()) / 1000));

export const useSecondsSince = (start: number) => Math.floor((useNow() - start) / 1000);
