import { useApi } from '../../lib/answers.ts';
import { hereAndNow } from '../../lib/learning.ts';
import { pupils } from '../../lib/pupils.ts';
import { useStore } from '../../lib/store.ts';

const FOLLOW_MS = 4000;

/** The pupil who is using this device, and what waits for them as it changes. */
export function usePupil() {
  const [pupil, ...others] = useStore(pupils);
  const asked = pupil && { key: pupil.code, query: { id: pupil.id, ...hereAndNow() } };
  const { value: home, problem } = useApi('GET learner', asked, {
    every: FOLLOW_MS,
    onValue({ id, name, className }) {
      if (name === pupil?.name && className === pupil?.className) return;
      pupils.set(pupils.get().map((each) => (each.id === id ? { ...each, name, className } : each)));
    },
  });
  return { pupil, others, home, problem, lapsed: problem?.code === 'unknown_learner' };
}
