import { useEffect, useEffectEvent, useState } from 'react';
import { gamesSecret, hasOwnGames } from '../../../game/keys/carry.ts';
import { openPage } from '../../../game/keys/page.ts';
import { announce } from '../../../lib/announce.ts';
import { dropFragment, fragment } from '../../../lib/fragment.ts';
import { wouldShareKeys } from '../../../lib/keyring.ts';
import { useTask } from '../../../lib/requests.ts';
import { navigate } from '../../../lib/router.ts';
import { carrying } from '../../../lib/seats.ts';
import { friends } from '../../../locales/friends.ts';
import { text } from '../../../locales/index.ts';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { Loading, Refused } from '../../../ui/Notice.tsx';
import { Page } from '../../../ui/Page.tsx';

const words = friends.moving;

/** Takes in the private link that it was opened by, and goes on to the home page. */
export default function ArrivalPage() {
  const [secret] = useState(() => /^[\w-]*/.exec(fragment.get())?.[0] ?? '');
  const [asking, setAsking] = useState(false);
  const task = useTask();
  async function join() {
    await openPage(secret);
    await gamesSecret();
    navigate('', { replace: true });
    announce(words.done);
  }
  async function open() {
    if (!secret) return navigate('', { replace: true });
    // Someone else's link must not walk off with this device's seats.
    const shares = (await wouldShareKeys(secret)) || (hasOwnGames() && carrying.get().secret !== secret);
    return shares ? setAsking(true) : join();
  }
  const arrive = useEffectEvent(() => task.run(open));
  useEffect(() => {
    dropFragment();
    void arrive();
  }, []);
  if (!asking && !task.problem) {
    return (
      <Page title={words.title}>
        <Loading />
      </Page>
    );
  }
  return (
    <Page title={asking ? words.ask : words.failed} lead={asking && words.askHelp}>
      <Refused problem={task.problem} />
      <div className="row">
        {task.problem?.code !== 'unknown_keyring' && (
          <Button kind="primary" busy={task.busy} onClick={() => task.run(asking ? join : open)}>
            {asking ? words.yes : text.common.retry}
          </Button>
        )}
        <LinkButton to="">{asking ? text.common.cancel : text.common.backHome}</LinkButton>
      </div>
    </Page>
  );
}
