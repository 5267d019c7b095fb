import { useEffect } from 'react';
import { Sitting } from '../../game/learn/Sitting.tsx';
import { pupils } from '../../lib/pupils.ts';
import { navigate } from '../../lib/router.ts';
import { useStore } from '../../lib/store.ts';

const leave = () => navigate('me', { replace: true });

/** A sitting of the words that are due for the pupil who is using this device. */
export default function PracticePage() {
  const code = useStore(pupils)[0]?.code;
  useEffect(() => {
    if (!code) leave();
  }, [code]);
  return code && <Sitting key={code} learner={() => code} onLeave={leave} />;
}
