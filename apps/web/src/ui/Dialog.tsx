import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { closeOnBack } from '../lib/back.ts';
import { text } from '../locales/index.ts';
import { Announcer } from './Announcer.tsx';
import { IconButton } from './Button.tsx';
import { useStrayFocus } from './stray-focus.ts';
import './dialog.css';

/** Open for as long as it is rendered. The focus starts on the control marked `data-first`. */
export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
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
      className="dialog"
      aria-labelledby={id}
      closedby="any"
      onClose={(event) => event.target === event.currentTarget && !event.currentTarget.open && onClose()}
    >
      <div className="dialog-head">
        <h2 id={id}>{title}</h2>
        <IconButton icon="close" label={text.common.close} onClick={onClose} />
      </div>
      <div className="stack">{children}</div>
      <Announcer />
    </dialog>
  );
}
