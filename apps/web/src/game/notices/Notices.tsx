import { lazy, Suspense, useEffect, useState } from 'react';
import {
  type NoticeSupport,
  noteOffered,
  noticeSupport,
  notices,
  turnOffNotices,
  turnOnNotices,
} from '../../lib/notices.ts';
import { useTask } from '../../lib/requests.ts';
import { useStore } from '../../lib/store.ts';
import { noticeWords as words } from '../../locales/notices.ts';
import { Button } from '../../ui/Button.tsx';
import { Switch } from '../../ui/fields.tsx';
import { Refused } from '../../ui/Notice.tsx';

const MoveDialog = lazy(() => import('../keys/MoveDialog.tsx'));

function useNotices() {
  const [support, setSupport] = useState<NoticeSupport>('no');
  const [blocked, setBlocked] = useState(false);
  const { busy, problem, run } = useTask();
  useEffect(() => void noticeSupport().then(setSupport, () => {}), []);
  return {
    support,
    on: useStore(notices).on,
    busy,
    turn: (on: boolean) => run(async () => (on ? setBlocked(!(await turnOnNotices())) : turnOffNotices())),
    failure: (
      <>
        {blocked && (
          <p className="soft small" role="alert">
            {words.blocked}
          </p>
        )}
        <Refused problem={problem} />
      </>
    ),
  };
}

/** An app on an iPhone's Home Screen has its own storage, and no link opens it. */
function HowToInstall() {
  const [moving, setMoving] = useState(false);
  return (
    <>
      <p className="soft small">{words.install}</p>
      <Button size="small" onClick={() => setMoving(true)}>
        {words.bring}
      </Button>
      <Suspense>
        {moving && <MoveDialog title={words.bring} help={words.bringHelp} onClose={() => setMoving(false)} />}
      </Suspense>
    </>
  );
}

/** It holds for all of this browser's duels. */
export function NoticeSwitch() {
  const { support, on, turn, failure } = useNotices();
  if (support !== 'yes') return support === 'install' && <HowToInstall />;
  return (
    <>
      <Switch label={words.tellMe} help={words.help} value={on} onChange={turn} />
      {failure}
    </>
  );
}

/** Shown the first time that it could be, and never again. */
export function NoticeOffer() {
  const { support, on, busy, turn, failure } = useNotices();
  const [isFirst] = useState(() => !notices.get().offered);
  const [isDenied] = useState(() => 'Notification' in window && Notification.permission === 'denied');
  const shown = isFirst && support !== 'no' && !isDenied;
  useEffect(() => void (shown && noteOffered()), [shown]);
  if (!shown) return null;
  if (support === 'install') return <HowToInstall />;
  if (on && !busy)
    return (
      <p className="soft small" role="status">
        {words.on}
      </p>
    );
  return (
    <>
      <Button size="small" title={words.help} onClick={() => turn(true)}>
        {words.tellMe}
      </Button>
      {failure}
    </>
  );
}
