import type { LearnerHome } from '@hangman/protocol';
import type { ReactNode } from 'react';
import type { SavedPupil } from '../../lib/pupils.ts';
import { useTask } from '../../lib/requests.ts';
import { Button } from '../../ui/Button.tsx';
import { Refused } from '../../ui/Notice.tsx';
import { SpokenNotice } from '../../ui/SpokenNotice.tsx';
import { CardForm } from './CardForm.tsx';
import { usePupil } from './home.ts';
import { SwitchButton } from './Switch.tsx';

interface AsPupilProps {
  /** It names the pupil, so that on a shared device nobody plays as the child before them unawares. */
  label(name: string, home: LearnerHome | undefined): string;
  onGo(pupil: SavedPupil): Promise<unknown>;
  /** Shown once the card is known not to have lapsed, which would explain more. */
  notice?: string;
  /** Any other way on. */
  children?: ReactNode;
}

function Go({ pupil, label, onGo }: { pupil: SavedPupil; label: string } & Pick<AsPupilProps, 'onGo'>) {
  const task = useTask();
  return (
    <>
      <Refused problem={task.problem} />
      <Button
        kind="primary"
        size="large"
        autoFocus
        busy={task.busy}
        onClick={() => task.run(() => onGo(pupil))}
      >
        {label}
      </Button>
    </>
  );
}

/** The way into something of a class's: one press for the pupil whom the device knows, or else their card. */
export function AsPupil({ label, onGo, notice, children }: AsPupilProps) {
  const { pupil, others, home, problem, lapsed } = usePupil();
  const known = pupil?.name !== undefined && !lapsed;
  const checked = !pupil || home || problem;
  return (
    <div className="stack">
      {lapsed ? <Refused problem={problem} /> : checked && notice && <SpokenNotice message={notice} />}
      {known ? (
        <Go key={pupil.code} pupil={pupil} label={label(pupil.name ?? '', home)} onGo={onGo} />
      ) : (
        <CardForm />
      )}
      <div className="row centred">
        {(known || others.length > 0) && <SwitchButton />}
        {children}
      </div>
    </div>
  );
}
