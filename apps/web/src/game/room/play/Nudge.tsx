import { hasEnded, ownPlayer } from '@hangman/client';
import { useInvitation } from '../../../lib/requests.ts';
import { friends } from '../../../locales/friends.ts';
import { Button } from '../../../ui/Button.tsx';
import { CopyButton } from '../../../ui/Share.tsx';
import { NoticeOffer } from '../../notices/Notices.tsx';
import { useRoom } from '../context.ts';
import { isAwaited } from '../reading.ts';

const words = friends.nudge;

/** In a duel that waits for someone who is away: a message to send them, by whatever app the two use. */
function NudgeButton() {
  const { live } = useRoom();
  const url = useInvitation(`r/${live.code}`);
  const away = live.players.find(
    ({ id, connected }) => !connected && id !== live.you.id && live.round.awaited.includes(id),
  );
  if (!away) return null;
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

/** The ways for two friends to call each other back to their duel. */
export function Nudge() {
  const { view, live } = useRoom();
  if (!live.unhurried || !ownPlayer(live) || hasEnded(view)) return null;
  const hasMoved = live.round.number > 1 || live.round.status !== 'choosing';
  return (
    <>
      <NudgeButton />
      {hasMoved && !isAwaited(live) && <NoticeOffer />}
    </>
  );
}
