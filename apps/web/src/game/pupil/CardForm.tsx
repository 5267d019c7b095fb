import { useEffect, useEffectEvent, useState } from 'react';
import { codeIn } from '../../lib/code.ts';
import { showCard } from '../../lib/pupils.ts';
import { useTask } from '../../lib/requests.ts';
import { pupilWords as words } from '../../locales/pupils.ts';
import { Button } from '../../ui/Button.tsx';
import { CodeField } from '../../ui/CodeField.tsx';
import { Form } from '../../ui/Form.tsx';
import { Refused } from '../../ui/Notice.tsx';

interface CardFormProps {
  /** A code that came by link. It is tried at once, and stays in the box if that fails. */
  scanned?: string;
  focused?: boolean;
  onShown?(): void;
}

export function CardForm({ scanned, focused, onShown }: CardFormProps) {
  const [code, setCode] = useState(scanned ?? '');
  const task = useTask();
  const show = () => task.run(() => showCard(code).then(onShown));
  const showScanned = useEffectEvent(show);
  useEffect(() => void (scanned && showScanned()), [scanned]);
  return (
    <Form onSubmit={show}>
      <CodeField
        label={words.card}
        help={words.cardHelp}
        value={code}
        onChange={(typed) => setCode(codeIn(typed))}
        autoFocus={focused}
      />
      <Refused problem={task.problem} />
      <Button type="submit" kind="primary" size="large" busy={task.busy}>
        {words.useCard}
      </Button>
    </Form>
  );
}
