import type { ReactNode } from 'react';
import { useTask } from '../lib/requests.ts';
import { Button } from './Button.tsx';
import { Dialog, DialogFoot } from './Dialog.tsx';
import { Form } from './Form.tsx';
import { Refused } from './Notice.tsx';

interface FormDialogProps {
  title: string;
  /** The label of its button. */
  action: string;
  /** Its refusal is shown, and what was typed stays. */
  onSubmit(): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** Some fields, and one button that sends them. */
export function FormDialog({ title, action, onSubmit, onClose, children }: FormDialogProps) {
  const task = useTask();
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={() => task.run(onSubmit)}>
        {children}
        <DialogFoot>
          <Refused problem={task.problem} />
          <Button type="submit" kind="primary" busy={task.busy}>
            {action}
          </Button>
        </DialogFoot>
      </Form>
    </Dialog>
  );
}
