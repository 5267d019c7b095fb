import { useEffect } from 'react';
import { announce } from '../../lib/announce.ts';
import { friends } from '../../locales/friends.ts';
import { Button } from '../../ui/Button.tsx';
import { useRoom } from './context.ts';
import styles from './SeatRequests.module.css';

const words = friends.asking;

function Request({ id, name, others }: { id: number; name?: string; others: number }) {
  const { session, sending } = useRoom();
  useEffect(() => announce(words.asks(name)), [name]);
  const answer = (type: 'admit' | 'decline') => () => session.act({ type, request: id });
  return (
    <section className={styles.request} aria-label={words.title}>
      <p>
        <b>{words.asks(name)}</b> {others > 0 && <span className="soft">{words.others(others)}</span>}
      </p>
      <div className="row">
        <Button kind="primary" size="small" icon="plus" busy={sending('admit')} onClick={answer('admit')}>
          {words.admit}
        </Button>
        <Button size="small" busy={sending('decline')} onClick={answer('decline')}>
          {words.decline}
        </Button>
      </div>
    </section>
  );
}

/** For the host: the first who asks for a seat. It floats, so that no key moves under a finger. */
export function SeatRequests() {
  const [first, ...others] = useRoom().live.you.requests ?? [];
  return first && <Request key={first.id} {...first} others={others.length} />;
}
