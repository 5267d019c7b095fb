import type { Action } from '@hangman/engine';
import { useTask } from '../../../lib/requests.ts';
import { text } from '../../../locales/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { useRoom } from '../context.ts';
import { Actions } from './Actions.tsx';
import { useFocusOnArrival } from './focus.ts';
import { PhraseForm } from './PhraseForm.tsx';

const words = text.judging;

/** The judge types a phrase, or has one drawn. */
export function Choosing({ compact }: { compact: boolean }) {
  const { view, session } = useRoom();
  const box = useFocusOnArrival<HTMLInputElement>();
  const task = useTask();
  const send = (action: Action) => task.run(() => session.send(action));
  return (
    <PhraseForm
      title={words.title}
      compact={compact}
      rules={view.round}
      rate={session.rate}
      phraseBox={box}
      problem={task.problem}
      onSubmit={(entry) => send({ type: 'setPhrase', ...entry })}
      actions={
        <Actions kind="choosing">
          <Button type="submit" kind="primary" busy={task.busy}>
            {words.set}
          </Button>
          <Button title={words.drawFrom(view.listName)} onClick={() => send({ type: 'draw' })}>
            {words.draw}
          </Button>
        </Actions>
      }
    />
  );
}
