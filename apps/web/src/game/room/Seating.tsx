import { hasEnded } from '@hangman/client';
import type { SeatRole } from '@hangman/engine';
import { useState } from 'react';
import { seatIn } from '../../lib/seats.ts';
import { friends } from '../../locales/friends.ts';
import { text } from '../../locales/index.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { ButtonRow } from '../../ui/ButtonRow.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { FieldGroup, optionsOf } from '../../ui/fields.tsx';
import { AskForSeat, AwaitedSeat, useOwnRequest } from './AskForSeat.tsx';
import { useRoom } from './context.ts';
import { JoinForm } from './JoinForm.tsx';

const words = text.joining;

interface SitProps {
  /** Offers only this seat. */
  only?: SeatRole;
  kind?: 'primary';
  onSit?(): void;
}

/** The free seats that someone with a token may move to. */
export function SitButtons({ only, kind, onSit }: SitProps) {
  const { live, can, session } = useRoom();
  if (!can('sit')) return null;
  return live.freeSeats
    .filter((role) => role !== live.you.role && role === (only ?? role))
    .map((role) => (
      <Button
        key={role}
        kind={kind}
        size="small"
        onClick={async () => (await session.act({ type: 'sit', role })) && onSit?.()}
      >
        {words.sit[role]}
      </Button>
    ));
}

/** Offers a spectator without a token a seat, or says why there is none. */
function JoinOffer() {
  const { live } = useRoom();
  const [wanted, setWanted] = useState<SeatRole>();
  const { ask, declined } = useOwnRequest();
  if (ask) return <AwaitedSeat ask={ask} />;
  if (seatIn(live.code)) {
    return (
      <LinkButton to={`r/${live.code}`} size="small" icon="back">
        {words.toSeat}
      </LinkButton>
    );
  }
  const free = live.locked ? [] : live.freeSeats;
  const full = declined ? friends.asking.declined : words.full;
  const mayAsk = !live.locked && !declined && live.traits.takesGuests;
  return (
    <>
      {free.length === 0 && <p className="soft small">{live.locked ? words.locked : full}</p>}
      {free.length === 0 && mayAsk && <AskForSeat />}
      {free.map((role) => (
        <Button key={role} kind="primary" size="small" onClick={() => setWanted(role)}>
          {words.sit[role]}
        </Button>
      ))}
      {wanted && (
        <Dialog title={words.sit[wanted]} onClose={() => setWanted(undefined)}>
          <JoinForm code={live.code} roles={[wanted]} dealtNames={live.settings.dealtNames} />
        </Dialog>
      )}
    </>
  );
}

/** The seats that the table offers: to whoever watches, and to a player for whom the game cannot go on. */
export function SeatOffer() {
  const { view, live, can } = useRoom();
  if (live.you.id === undefined) return <JoinOffer />;
  const watches = live.you.role === 'spectator';
  // A teacher who looks on is not asked to be a pupil, nor a pupil to judge.
  if (live.traits.taught) return watches && <SitButtons only="judge" kind="primary" />;
  if (!watches) return !hasEnded(view) && (live.round.awaited.length === 0 || can('deal')) && <SitButtons />;
  if (can('sit')) return <SitButtons kind="primary" />;
  return <p className="soft small">{live.freeSeats.length > 0 ? words.afterRound : words.full}</p>;
}

export function ComputerOffer({ compact, className }: { compact?: boolean; className?: string }) {
  const { live, can, session } = useRoom();
  if (!can('seatComputer')) return null;
  const seated = live.players.find(({ computer }) => computer)?.computer?.level;
  return (
    <FieldGroup label={seated ? text.judging.computerLevel : text.judging.computer} className={className}>
      <ButtonRow compact={compact}>
        {optionsOf(text.judging.levels).map(({ value: level, label }) => (
          <Button
            key={level}
            size="small"
            kind={level === seated ? 'primary' : 'plain'}
            icon={level === seated ? 'check' : 'computer'}
            aria-label={text.judging.seatComputer(level)}
            aria-pressed={level === seated}
            onClick={() => session.act({ type: 'seatComputer', level })}
          >
            {label}
          </Button>
        ))}
      </ButtonRow>
    </FieldGroup>
  );
}
