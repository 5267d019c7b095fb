import type { Action, Entry } from '@hangman/engine';
import { clsx } from 'clsx';
import { useId, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTask } from '../../../lib/requests.ts';
import { text } from '../../../locales/index.ts';
import { languageName } from '../../../locales/names.ts';
import { Button } from '../../../ui/Button.tsx';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { useRoom } from '../context.ts';
import { draftFor, draftKeyOf } from '../drafts.ts';
import { Actions } from './Actions.tsx';
import styles from './Choosing.module.css';
import { useFocusOnArrival } from './focus.ts';
import { Ideas } from './Ideas.tsx';
import { PhraseForm } from './PhraseForm.tsx';

const words = text.judging;

/** Draws a phrase, but asks first if that would drop a typed clue. */
function DrawButton({ clue, noteId, onDraw }: { clue: string; noteId: string; onDraw(): void }) {
  const button = { 'aria-describedby': noteId, children: words.draw };
  if (useRoom().view.listLanguage) return <Button aria-disabled {...button} />;
  if (!clue.trim()) return <Button onClick={onDraw} {...button} />;
  return (
    <ConfirmButton
      ask={words.drawAsk}
      help={words.drawHelp}
      yes={words.drawYes}
      onConfirm={onDraw}
      {...button}
    />
  );
}

/** The judge types a phrase, or has one drawn. `takenBack` is what they had set before. */
export function Choosing({ compact, takenBack }: { compact: boolean; takenBack?: Partial<Entry> }) {
  const { view, session, can } = useRoom();
  const box = useFocusOnArrival<HTMLInputElement>();
  // A shared screen is never told the phrase, and starts afresh.
  const initial = takenBack?.phrase ? takenBack : draftFor(draftKeyOf(view));
  const [clue, setClue] = useState(initial?.clue ?? '');
  const noteId = useId();
  const task = useTask();
  const send = (action: Action) => task.run(() => session.send(action));
  const language = languageName(view.round.language);
  return (
    <PhraseForm
      title={view.round.number === 1 ? words.firstTitle : words.title}
      compact={compact}
      rules={view.round}
      rate={session.rate}
      helper={(fill) =>
        !view.listLanguage && (
          <Ideas
            onPick={(phrase) => {
              flushSync(() => fill(phrase));
              box.current?.focus();
            }}
          />
        )
      }
      phraseBox={box}
      initial={initial}
      draftKey={draftKeyOf(view)}
      onClueChange={setClue}
      onLanguage={
        can('settings') ? (code) => send({ type: 'settings', settings: { language: code } }) : undefined
      }
      problem={task.problem}
      onSubmit={(entry) => send({ type: 'setPhrase', ...entry })}
      actions={
        <>
          <Actions kind="choosing">
            <Button type="submit" kind="primary" busy={task.busy}>
              {words.set}
            </Button>
            <DrawButton clue={clue} noteId={noteId} onDraw={() => send({ type: 'draw' })} />
          </Actions>
          <p id={noteId} className={clsx('soft small', styles.source)}>
            {view.listLanguage ? words.cannotDraw(view.listName, language) : words.drawFrom(view.listName)}
          </p>
        </>
      }
    />
  );
}
