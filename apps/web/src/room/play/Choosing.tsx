import { type Action, alphabetFor, LIMITS, readPhrase } from '@hangman/engine';
import { useState } from 'react';
import { useTask } from '../../lib/requests.ts';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Form } from '../../ui/Form.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Refused } from '../../ui/Notice.tsx';
import { SecretField } from '../../ui/SecretField.tsx';
import { useRoom } from '../context.ts';
import { Difficulty } from './Difficulty.tsx';
import { useFocusOnArrival } from './focus.ts';
import { Preview } from './Preview.tsx';
import './choosing.css';

const words = text.judging;

/** The judge types a phrase, and sees the board that it will make. */
export function Choosing() {
  const { view, session } = useRoom();
  const [phrase, setPhrase] = useState('');
  const [clue, setClue] = useState('');
  const box = useFocusOnArrival<HTMLInputElement>();
  const task = useTask();
  const { language, accents } = view.round;
  const alphabet = alphabetFor(view.round);
  const read = phrase.trim() ? readPhrase(phrase, alphabet) : undefined;
  const send = (action: Action) => task.run(() => session.send(action));
  return (
    <Form
      className="sheet stack choosing"
      onSubmit={() => send({ type: 'setPhrase', phrase, clue: clue || undefined })}
    >
      <h2>{words.title}</h2>
      <Preview read={read} language={language} accents={accents} />
      <Difficulty phrase={read?.ok ? read.value : undefined} />
      <div className="entry">
        <SecretField
          ref={box}
          label={words.phrase}
          help={words.alphabet(text.settings.languageName(alphabet.language))}
          value={phrase}
          onChange={setPhrase}
          required
        />
        <TextField label={words.clue} value={clue} onChange={setClue} maxLength={LIMITS.clue} />
      </div>
      {task.problem?.message !== (read?.ok === false && read.error.message) && (
        <Refused problem={task.problem} />
      )}
      <div className="actions">
        <Button type="submit" kind="primary" busy={task.busy}>
          {words.set}
        </Button>
        <Button title={words.drawFrom(view.listName)} onClick={() => send({ type: 'draw' })}>
          {words.draw}
        </Button>
      </div>
    </Form>
  );
}
