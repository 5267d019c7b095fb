import { hasEnded } from '@hangman/client';
import { judgingOf } from '@hangman/engine';
import { api, problemOf } from '../../../lib/api.ts';
import { useTask } from '../../../lib/requests.ts';
import { text } from '../../../locales/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Refused } from '../../../ui/Notice.tsx';
import { isVeiled, useRoom } from '../context.ts';
import { isShortcut } from '../play/keys.ts';
import { useWindowKeys } from '../play/window-keys.ts';
import styles from './Onward.module.css';

/** Space, and what a clicker's forward button sends. */
const KEYS = [' ', 'PageDown', 'ArrowRight', 'ArrowDown'];

/** The room has moved on already, by a second press or from the host's other tab. */
const OVERTAKEN = ['wrong_round', 'phrase_set'];

function useForwardKeys(onPress: () => void) {
  useWindowKeys((event) => {
    if (!KEYS.includes(event.key) || isShortcut(event) || document.querySelector('dialog[open]')) return;
    // Space belongs to the control that has the focus.
    if (event.key === ' ' && (event.target as Element).closest('button, input, select')) return;
    event.preventDefault();
    if (!event.repeat) onPress();
  });
}

function OnwardButton({ type, hostToken }: { type: 'deal' | 'next'; hostToken: string }) {
  const { live, session } = useRoom();
  const task = useTask();
  const rematch = type === 'next' && live.match?.over;
  async function send() {
    const body = { type, round: live.round.number };
    await api('POST rooms/:code/onward', { code: live.code, key: hostToken, body }).catch((error) => {
      if (!OVERTAKEN.includes(problemOf(error).code)) throw error;
    });
    if (type === 'next') await session.moveOn();
  }
  // One click too many must not clear the podium.
  useForwardKeys(() => rematch || task.run(send));
  const next = rematch ? text.result.rematch : text.result.nextRound;
  return (
    <div className={styles.onward}>
      <Refused problem={task.problem} />
      <Button
        kind={rematch ? 'plain' : 'primary'}
        icon="arrow"
        busy={task.busy}
        onClick={() => task.run(send)}
      >
        {type === 'deal' ? text.waits.start : next}
      </Button>
      {!rematch && <span className="soft small">{text.projector.keys}</span>}
    </div>
  );
}

/** Start and Next, for a projector in the host's own browser. */
export function Onward({ hostToken }: { hostToken?: string }) {
  const room = useRoom();
  const { live } = room;
  const starts = live.round.status === 'choosing' && !judgingOf(live.settings).hasSeat;
  const goesOn = hasEnded(live) && !isVeiled(room) && !live.traits.oneRound;
  if (!hostToken || !(starts || goesOn)) return null;
  return <OnwardButton key={live.round.number} type={starts ? 'deal' : 'next'} hostToken={hostToken} />;
}
