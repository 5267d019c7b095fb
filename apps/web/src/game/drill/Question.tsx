import { clsx } from 'clsx';
import { useEffect } from 'react';
import { announce } from '../../lib/announce.ts';
import { stored } from '../../lib/storage.ts';
import { useStore } from '../../lib/store.ts';
import { writtenIn } from '../../lib/written-in.ts';
import { drill as words } from '../../locales/drill.ts';
import { text } from '../../locales/index.ts';
import { Button } from '../../ui/Button.tsx';
import { clueAloud, cluesOf } from '../room/clues.ts';
import { useRoom } from '../room/context.ts';
import { Actions } from '../room/play/Actions.tsx';
import { useFocusOnArrival } from '../room/play/focus.ts';
import { Clues } from '../room/Writing.tsx';
import { sentences } from '../room/wording.ts';
import { AnswerForm } from './AnswerForm.tsx';
import styles from './Question.module.css';
import { Sheet } from './Sheet.tsx';
import { useVoice } from './voice.ts';
import { drillTitle, letterByLetter } from './wording.ts';

const drafts = stored('spelling-draft');

/** How far this tab has got with the round's word, which a refresh keeps. */
function useDraft(code: string, round: number) {
  const kept = useStore(drafts);
  const draft: typeof kept = kept.code === code && kept.round === round ? kept : { code, round, typed: '' };
  return [draft, (change: Partial<typeof kept>) => drafts.set({ ...draft, ...change })] as const;
}

function Cover({ onCover }: { onCover(): void }) {
  return (
    <Actions>
      <Button
        ref={useFocusOnArrival<HTMLButtonElement>()}
        kind="primary"
        icon="eyeShut"
        aria-describedby="word-to-cover"
        onClick={onCover}
      >
        {words.cover}
      </Button>
    </Actions>
  );
}

/** A word's cue, and the box in which to spell it. */
export function Question() {
  const { view } = useRoom();
  const { number, spelling, phrase = '', language } = view.round;
  const [draft, change] = useDraft(view.code, number);
  const spoken = spelling?.cue === 'sound' && !draft.unheard;
  const { silent, say } = useVoice(spoken ? phrase : undefined, language);
  const clues = cluesOf(view);
  const cue = spoken && !silent ? 'sound' : clues.length > 0 ? 'clue' : draft.covered ? 'covered' : 'look';
  const news = sentences(drillTitle(view), words.ask[cue], ...clues.flatMap(clueAloud).map(text.game.clueIs));
  useEffect(() => announce(news), [news]);
  return (
    <>
      <Sheet>
        <p>{words.ask[cue]}</p>
        {clues.length > 0 && <Clues clues={clues} />}
        {cue === 'look' && (
          <p id="word-to-cover" className={clsx('hand', styles.uncopied)} data-word>
            <bdi {...writtenIn(language)}>{phrase}</bdi>
            <span className="visually-hidden">{`: ${letterByLetter(phrase)}`}</span>
          </p>
        )}
        {cue === 'covered' && (
          // The box is emptied, so that the word cannot be copied a letter at a time.
          <Button size="small" icon="eye" onClick={() => change({ covered: false, typed: '' })}>
            {words.lookAgain}
          </Button>
        )}
        {cue === 'sound' && (
          <div className="row centred">
            <Button icon="speak" onMouseDown={(event) => event.preventDefault()} onClick={say}>
              {words.hear}
            </Button>
            {clues.length === 0 && (
              <Button kind="quiet" size="small" onClick={() => change({ unheard: true, typed: '' })}>
                {words.cannotHear}
              </Button>
            )}
          </div>
        )}
      </Sheet>
      {cue === 'look' ? (
        <Cover onCover={() => change({ covered: true })} />
      ) : (
        <AnswerForm typed={draft.typed} onType={(typed) => change({ typed })} />
      )}
    </>
  );
}
