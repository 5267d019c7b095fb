import { clsx } from 'clsx';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { closeOnBack } from '../lib/back.ts';
import { text } from '../locales/first.ts';
import { Announcer } from './Announcer.tsx';
import { IconButton } from './Button.tsx';
import styles from './Dialog.module.css';
import { useStrayFocus } from './stray-focus.ts';

/** Open for as long as it is rendered. The focus starts on the control marked `data-first`. */
export function Dialog({
  title,
  wide,
  onClose,
  children,
}: {
  title: string;
  wide?: boolean;
  onClose(): void;
  children: ReactNode;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('[data-first]')?.focus();
    const forget = closeOnBack(() => element?.close());
    return () => {
      forget();
      // Closing it before it leaves the page is what gives the focus back. One within it must go first.
      element?.querySelector<HTMLDialogElement>('dialog[open]')?.close();
      element?.close();
    };
  }, []);
  useStrayFocus(dialog);
  return (
    <dialog
      ref={dialog}
      className={clsx(styles.dialog, wide && styles.wide)}
      aria-labelledby={id}
      closedby="any"
      onClose={(event) => event.target === event.currentTarget && !event.currentTarget.open && onClose()}
    >
      <div className={styles.head}>
        <h2 id={id}>{title}</h2>
        <IconButton icon="close" label={text.common.close} onClick={onClose} />
      </div>
      <div className="stack">{children}</div>
      <Announcer />
    </dialog>
  );
}

/** The end of a long form, which stays in reach: its refusal, and its buttons. */
export function DialogFoot({ children }: { children: ReactNode }) {
  return <div className={styles.foot}>{children}</div>;
}

/** Several buttons in a dialog's foot: apart, or on a phone filling the line. */
export function DialogActions({ children }: { children: ReactNode }) {
  return <div className={clsx('row apart', styles.actions)}>{children}</div>;
}
