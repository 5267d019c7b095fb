import { type ComponentProps, useState } from 'react';
import { announce } from '../../../lib/announce.ts';
import { text } from '../../../locales/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { useRoom } from '../context.ts';
import { wayOf } from '../ways/ways.ts';
import { Actions } from './Actions.tsx';
import { AskDialog } from './AskDialog.tsx';

const words = text.judging;

/** Lets whoever chose the phrase choose again, until the first guess. */
export function TakeBack(button: ComponentProps<typeof Button>) {
  const { session, sending } = useRoom();
  return (
    <Button
      icon="back"
      busy={sending('takeBack')}
      onClick={() => session.act({ type: 'takeBack' })}
      {...button}
    >
      {words.takeBack}
    </Button>
  );
}

/** What a judge can do while the others guess. */
export function Judging({ peek, onPeek }: { peek: boolean; onPeek(on: boolean): void }) {
  const { view, session, can, sending } = useRoom();
  const [writing, setWriting] = useState(false);

  const { phrase } = view.round;
  function togglePeek() {
    if (!peek && phrase) announce(words.yourPhrase(phrase));
    onPeek(!peek);
  }
  return (
    <Actions kind="judging">
      {phrase && (
        <Button icon={peek ? 'eyeShut' : 'eye'} onClick={togglePeek}>
          {peek ? words.hide : words.show}
        </Button>
      )}
      {can('clue') && (
        <Button icon="bulb" onClick={() => setWriting(true)}>
          {words.giveClue}
        </Button>
      )}
      {/* No button may take its place under a finger, so beside a shared board it is on the sheet. */}
      {wayOf(view).privateBoards ? (
        <TakeBack aria-disabled={!can('takeBack')} />
      ) : (
        <Button
          icon="star"
          aria-disabled={!can('forgive')}
          busy={sending('forgive')}
          onClick={() => sending('forgive') || session.act({ type: 'forgive' })}
        >
          {words.forgive}
        </Button>
      )}
      {writing && (
        <AskDialog
          title={words.giveClue}
          label={words.furtherClue}
          help={words.furtherClueHelp}
          submit={text.chat.send}
          onSend={(clue) => session.send({ type: 'clue', clue })}
          onClose={() => setWriting(false)}
        />
      )}
    </Actions>
  );
}
