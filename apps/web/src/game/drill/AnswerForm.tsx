import { LIMITS } from '@hangman/engine';
import { clsx } from 'clsx';
import { AS_TYPED } from '../../lib/as-typed.ts';
import { writtenIn } from '../../lib/written-in.ts';
import { drill as words } from '../../locales/drill.ts';
import { Button } from '../../ui/Button.tsx';
import { Form } from '../../ui/Form.tsx';
import { Input } from '../../ui/fields.tsx';
import { useRoom } from '../room/context.ts';
import { Actions } from '../room/play/Actions.tsx';
import { useFocusOnArrival } from '../room/play/focus.ts';
import { RefusedMove } from '../room/play/Prompt.tsx';
import styles from './AnswerForm.module.css';

/** Edge's and Grammarly's suggestions have switches of their own. */
const UNHELPED = { ...AS_TYPED, autoComplete: 'off', writingsuggestions: 'false', 'data-gramm': 'false' };

/** The box for a spelling, with the letters that a keyboard may lack. */
export function AnswerForm({ typed, onType }: { typed: string; onType(typed: string): void }) {
  const { view, session, sending } = useRoom();
  const box = useFocusOnArrival<HTMLInputElement>();
  const written = writtenIn(view.round.language);
  const letters = [...(view.drill?.letters ?? '')];
  const busy = sending('spell');
  const send = (text: string) => busy || void session.act({ type: 'spell', text });
  function insert(letter: string) {
    const input = box.current;
    if (!input || busy) return;
    input.setRangeText(letter, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
    onType(input.value);
  }
  return (
    <Form onSubmit={() => (typed.trim() ? send(typed) : box.current?.focus())}>
      <Input
        ref={box}
        className={clsx('hand', styles.box)}
        aria-label={words.answer}
        placeholder={words.answer}
        enterKeyHint="done"
        maxLength={LIMITS.phrase}
        readOnly={busy}
        value={typed}
        onChange={(event) => onType(event.target.value)}
        {...written}
        {...UNHELPED}
      />
      {letters.length > 0 && (
        <fieldset aria-label={words.letters}>
          <div className={styles.letters} {...written}>
            {letters.map((letter) => (
              // The box keeps the focus, and a phone its keyboard.
              <Button
                key={letter}
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => insert(letter)}
              >
                {letter}
              </Button>
            ))}
          </div>
        </fieldset>
      )}
      <RefusedMove />
      <Actions>
        <Button type="submit" kind="primary" icon="check" busy={busy}>
          {words.check}
        </Button>
        <Button kind="quiet" onClick={() => send('')}>
          {words.pass}
        </Button>
      </Actions>
    </Form>
  );
}
