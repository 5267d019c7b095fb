import type { SeatRole } from '@hangman/engine';
import { useState } from 'react';
import { seatIn } from '../../lib/seats.ts';
import { text } from '../../locales/index.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { ButtonRow } from '../../ui/ButtonRow.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { FieldGroup, optionsOf } from '../../ui/fields.tsx';
import { useRoom } from './context.ts';
import { JoinForm } from './JoinForm.tsx';

const words = text.joining;

/** The free seats that someone with a token may move to. */
export function SitButtons({ onSit }: { onSit?(): void }) {
  const { live, can, session } = useRoom();
  if (!can('sit')) return null;
  return live.freeSeats
    .filter((role) => role !== live.you.role)
    .map((role) => (
      <Button
        key={role}
        size="small"
        onClick={async () => (await session.act({ type: 'sit', role })) && onSit?.()}
      >
        {words.sit[role]}
      </Button>
    ));
}

/** Offers a spectator without a token a seat, or says why there is none. */
export function SeatOffer() {
  const { live } = useRoom();
  const [wanted, setWanted] = useState<SeatRole>();
  if (seatIn(live.code)) {
    return (
      <LinkButton to={`r/${live.code}`} size="small" icon="back">
        {words.toSeat}
      </LinkButton>
    );
  }
  const free = live.locked ? [] : live.freeSeats;
  return (
    <>
      {free.length === 0 && <p className="soft small">{live.locked ? words.locked : words.full}</p>}
      {free.map((role) => (
        <Button key={role} kind="primary" size="small" onClick={() => setWanted(role)}>
          {words.sit[role]}
        </Button>
      ))}
      {wanted && (
        <Dialog title={words.sit[wanted]} onClose={() => setWanted(undefined)}>
          <JoinForm code={live.code} roles={[wanted]} />
        </Dialog>
      )}
    </>
  );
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
            aria-label={text.judging.seatComputer(label)}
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
