import { soloRecord } from '../../lib/record.ts';
import { reasonFor } from '../../lib/refusal.ts';
import { useTask } from '../../lib/requests.ts';
import { seatIn } from '../../lib/seats.ts';
import { useStore } from '../../lib/store.ts';
import { connection } from '../../locales/connection.ts';
import { Button } from '../../ui/Button.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { startRoom } from '../setup/start.ts';

/** For a solo game that has lost its server: another, which this device can play meanwhile. */
export function PlayOffline({ code }: { code: string }) {
  const { busy, problem, run } = useTask();
  const { streak, underWay } = useStore(soloRecord);
  const game = seatIn(code)?.game;
  if (!game?.solo || !navigator.serviceWorker?.controller) return null;
  const { playOffline: label, leavesRound } = connection;
  const button = { kind: 'primary', size: 'small', busy, children: label } as const;
  const start = () => run(() => startRoom('solo'));
  return (
    <>
      {streak > 0 && underWay ? (
        <ConfirmButton {...button} ask={label} help={leavesRound} yes={label} onConfirm={start} />
      ) : (
        <Button {...button} onClick={start} />
      )}
      {problem && <span role="alert">{reasonFor(problem)}</span>}
    </>
  );
}
