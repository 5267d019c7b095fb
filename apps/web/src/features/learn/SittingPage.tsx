import { useCaughtUp } from '../../game/keys/carry.ts';
import { pageOfList } from '../../game/learn/LearnedLists.tsx';
import { Sitting } from '../../game/learn/Sitting.tsx';
import { learnerFor } from '../../lib/learning.ts';
import { navigate, type Params } from '../../lib/router.ts';
import { Loading } from '../../ui/Notice.tsx';
import { Shell } from '../../ui/Page.tsx';

export default function SittingPage({ id = '' }: Params) {
  // Another device may have made this person's learner already.
  if (!useCaughtUp()) {
    return (
      <Shell>
        <Loading />
      </Shell>
    );
  }
  const leave = () => navigate(pageOfList(id), { replace: true });
  return <Sitting learner={() => learnerFor(id)} list={id} onLeave={leave} />;
}
