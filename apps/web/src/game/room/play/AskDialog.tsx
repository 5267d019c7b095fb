import { type ReactNode, useState } from 'react';
import { AS_TYPED } from '../../../lib/as-typed.ts';
import { useTask } from '../../../lib/requests.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Form } from '../../../ui/Form.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { Refused } from '../../../ui/Notice.tsx';
import { useRoom } from '../context.ts';
import { Offline } from './Offline.tsx';

interface AskProps {
  title: string;
  label: string;
  help: string;
  submit: string;
  onSend(typed: string): Promise<unknown>;
  onClose(): void;
  children?: ReactNode;
}

/** Asks for one line, and stays open with the reason if the room refuses it. */
export function AskDialog({ title, label, help, submit, onSend, onClose, children }: AskProps) {
  const [typed, setTyped] = useState('');
  const task = useTask();
  const { view } = useRoom();
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <Form onSubmit={() => task.run(() => onSend(typed).then(onClose))}>
        <TextField
          label={label}
          help={help}
          lang={view.round.language}
          value={typed}
          onChange={setTyped}
          required
          {...AS_TYPED}
          data-first
        />
        <Refused problem={task.problem} />
        <Button type="submit" kind="primary" busy={task.busy}>
          {submit}
        </Button>
      </Form>
      <Offline />
    </Dialog>
  );
}
