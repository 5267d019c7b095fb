import { useState } from 'react';
import { speak, useHasVoice } from '../../../lib/speech.ts';
import { pictures } from '../../../locales/pictures.ts';
import { IconButton } from '../../../ui/Button.tsx';
import styles from './SayButton.module.css';

/** Says a phrase. It is there only if the device has a voice of its own for the language. */
export function SayButton({ phrase, language }: { phrase: string; language: string }) {
  const [failed, setFailed] = useState(false);
  const say = async () => setFailed((await speak(phrase, language)) === 'failed');
  return (
    <>
      {useHasVoice(language) && (
        <IconButton className={styles.say} label={pictures.say} icon="speak" onClick={say} />
      )}
      {failed && (
        <span role="alert" className={styles.unsaid}>
          {pictures.unsaid}
        </span>
      )}
    </>
  );
}
