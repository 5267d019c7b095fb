import { clearForNextPlayer, ownChallenges } from '../../lib/puzzle-memory.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/index.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';

const words = text.challenge;

/** After a challenge: one in return or, on the setter's device, the next player's turn. */
export function ChallengeOnward({ id, by, main }: { id?: string; by: string; main?: boolean }) {
  const setHere = useStore(ownChallenges).some((own) => own.id === id);
  const look = main ? ({ kind: 'primary' } as const) : ({ size: 'small' } as const);
  if (id && setHere) {
    return (
      <Button {...look} icon="people" onClick={() => clearForNextPlayer(id)}>
        {words.nextPlayer}
      </Button>
    );
  }
  return (
    <LinkButton {...look} to={id ? `c/${id}/reply` : 'challenge'} icon="pencil">
      {words.reply(by)}
    </LinkButton>
  );
}
