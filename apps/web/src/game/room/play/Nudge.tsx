import { hasEnded, ownPlayer } from '@hangman/client';
import { useInvitation } from '../../../lib/requests.ts';
import { friends } from '../../../locales/friends.ts';
import { Button } from '../../../ui/Button.tsx';
import { CopyButton } from '../../../ui/Share.tsx';
import { useRoom } from '../context.ts';

const words = friends.nudge;

/** In a duel that waits for someone who is away: a message to send them, by whatever app the two use. */
export function Nudge() {
  const { view, live } = useRoom();
  const url = useInvitation(`r/${live.code}`);
  const away = live.players.find(
    ({ id, connected }) => !connected && id !== live.you.id && live.round.awaited.includes(id),
  );
  if (!live.unhurried || !ownPlayer(live) || !away || hasEnded(view)) return null;
  const text = words.message(away.name);
  const look = { kind: 'primary', size: 'small', title: words.help } as const;
  if (!('share' in navigator)) {
    return (
      <CopyButton {...look} content={`${text} ${url}`}>
        {words.copy(away.name)}
      </CopyButton>
    );
  }
  return (
    // It rejects when the person closes the share sheet.
    <Button {...look} icon="share" onClick={() => navigator.share({ text, url }).catch(() => {})}>
      {words.send(away.name)}
    </Button>
  );
}
