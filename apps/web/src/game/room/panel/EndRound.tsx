import { racing } from '../../../locales/race.ts';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { useRoom } from '../context.ts';

const words = racing;

/** Lets the host stop waiting for the last in a race. */
export function EndRound({ onEnd }: { onEnd?(): void }) {
  const { live, can, session } = useRoom();
  if (!can('endRound')) return null;
  function end() {
    void session.act({ type: 'endRound' });
    onEnd?.();
  }
  return (
    <ConfirmButton
      key={live.round.number}
      size="small"
      icon="flag"
      ask={words.endAsk}
      help={words.endHelp}
      yes={words.end}
      onConfirm={end}
    >
      {words.end}
    </ConfirmButton>
  );
}
