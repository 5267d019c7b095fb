import { useEffect, useEffectEvent, useState } from 'react';
import { openPage } from '../../game/keys/page.ts';
import { announce } from '../../lib/announce.ts';
import { dropFragment, fragment } from '../../lib/fragment.ts';
import { keyring, wouldShareKeys } from '../../lib/keyring.ts';
import { useTask } from '../../lib/requests.ts';
import { text } from '../../locales/index.ts';
import { teaching } from '../../locales/teach.ts';
import { Button } from '../../ui/Button.tsx';
import { Loading, Notice, Refused } from '../../ui/Notice.tsx';

const words = teaching.link;

/** Takes in the private link that the page was opened by, and says how that went. */
export function Arrival() {
  const [link, setLink] = useState<{ secret: string; step: 'opening' | 'asking' | 'joined' }>();
  const task = useTask();
  async function join(secret: string) {
    await openPage(secret);
    setLink({ secret, step: 'joined' });
    announce(words.opened);
  }
  function open(secret: string) {
    setLink({ secret, step: 'opening' });
    // Someone else's link must not walk off with this computer's keys.
    void task.run(async () =>
      (await wouldShareKeys(secret)) ? setLink({ secret, step: 'asking' }) : join(secret),
    );
  }
  const read = useEffectEvent(() => {
    const secret = /^[\w-]+/.exec(fragment.get())?.[0];
    dropFragment();
    if (secret) open(secret);
  });
  useEffect(() => {
    read();
    return fragment.subscribe(() => read());
  }, []);
  if (!link) return null;
  if (link.step === 'joined') return <Notice icon="check">{words.opened}</Notice>;
  if (link.step === 'opening' && !task.problem) return <Loading />;
  const asking = link.step === 'asking';
  return (
    <section className="card stack">
      <h2>{asking ? words.mergeAsk : words.failed}</h2>
      {asking && <p role="alert">{words.mergeHelp(keyring.get().items.length)}</p>}
      <Refused problem={task.problem} />
      <div className="row">
        {task.problem?.code !== 'unknown_keyring' && (
          <Button
            kind="primary"
            busy={task.busy}
            onClick={() => (asking ? task.run(() => join(link.secret)) : open(link.secret))}
          >
            {asking ? words.merge : text.common.retry}
          </Button>
        )}
        <Button onClick={() => setLink(undefined)}>{asking ? text.common.cancel : text.common.close}</Button>
      </div>
    </section>
  );
}
