import { reasonFor } from '../../lib/refusal.ts';
import { useTask } from '../../lib/requests.ts';
import { seatIn } from '../../lib/seats.ts';
import { connection } from '../../locales/connection.ts';
import { Button } from '../../ui/Button.tsx';
import { startRoom } from '../setup/start.ts';

/** For a solo game that has lost its server: another, which this device can play meanwhile. */
export function PlayOffline({ code }: { code: string }) {
  const { busy, problem, run } = useTask();
  const game = seatIn(code)?.game;
  if (game?.mode !== 'solo' || !navigator.serviceWorker?.controller) return null;
  return (
    <>
      <Button kind="primary" size="small" busy={busy} onClick={() => run(() => startRoom('solo'))}>
        {connection.playOffline}
      </Button>
      {problem && <span role="alert">{reasonFor(problem)}</span>}
    </>
  );
}
