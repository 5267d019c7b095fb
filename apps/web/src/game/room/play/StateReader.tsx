import { hasEnded } from '@hangman/client';
import { announce } from '../../../lib/announce.ts';
import { deferred } from '../../../lib/deferred.ts';
import { preferences } from '../../../lib/preferences.ts';
import { text } from '../../../locales/solo.ts';
import { Button } from '../../../ui/Button.tsx';
import { isVeiled, useRoom } from '../context.ts';
import { sentences, stateAloud } from '../wording.ts';
import { isTextBox } from './focus.ts';
import styles from './StateReader.module.css';
import { useWindowKeys } from './window-keys.ts';

const more = deferred(() => import('./more.ts'));

/** Reads the whole state out: by a button that shows when it has the focus, or by the ? key. */
export function StateReader() {
  const room = useRoom();
  const { view } = room;
  const read = () =>
    announce(sentences(stateAloud(view), hasEnded(view) && more()?.ending(view, isVeiled(room))));
  useWindowKeys((event) => {
    const inLetterBox = event.target instanceof Element && event.target.matches('[data-letter-box]');
    if (event.key !== '?' || !(inLetterBox || (preferences.get().letterKeys && !isTextBox(event.target))))
      return;
    event.preventDefault();
    read();
  });
  return (
    <Button className={styles.reader} size="small" icon="speak" aria-keyshortcuts="?" onClick={read}>
      {text.game.readState}
    </Button>
  );
}
