import { useState } from 'react';
import { forgetPupil, pupils, switchTo } from '../../lib/pupils.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/index.ts';
import { pupilWords as words } from '../../locales/pupils.ts';
import { Button } from '../../ui/Button.tsx';
import { DropButton } from '../../ui/ConfirmButton.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { CardForm } from './CardForm.tsx';
import styles from './Switch.module.css';

function Known({ onChosen }: { onChosen(): void }) {
  return (
    <ul className="bare-list stack tight">
      {useStore(pupils).map((pupil) => {
        const name = pupil.name ?? text.common.defaultName;
        function choose() {
          switchTo(pupil);
          onChosen();
        }
        return (
          <li key={pupil.id} className={styles.pupil}>
            <Button className={styles.choose} onClick={choose}>
              <bdi>{name}</bdi> <bdi className="soft small">{pupil.className}</bdi>
            </Button>
            <DropButton
              label={words.forgetOne(name)}
              ask={words.forgetOne(name)}
              help={words.forgetHelp}
              yes={words.forgetYes}
              onConfirm={() => forgetPupil(pupil)}
            />
          </li>
        );
      })}
    </ul>
  );
}

/** Hands a shared device to another pupil: one whom it knows, or one with a card. */
export function SwitchButton() {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button kind="quiet" icon="people" onClick={() => setOpen(true)}>
        {words.notMe}
      </Button>
      {open && (
        <Dialog title={words.who} onClose={close}>
          <Known onChosen={close} />
          <CardForm onShown={close} />
        </Dialog>
      )}
    </>
  );
}
