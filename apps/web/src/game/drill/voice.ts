import { useEffect, useState } from 'react';
import { canSpeak, speak } from '../../lib/speech.ts';

/** Says a word as it arrives. It is `silent` once the device has turned out to have no voice for it. */
export function useVoice(word: string | undefined, language: string) {
  const [silent, setSilent] = useState(false);
  useEffect(() => {
    if (!word) return;
    let current = true;
    void (async () => {
      if ((await speak(word, language)) !== 'failed') return;
      // Just after a refresh, the browser may not have listed its voices yet.
      const heard = (await canSpeak(language)) && current && (await speak(word, language)) !== 'failed';
      setSilent(!heard);
    })();
    return () => {
      current = false;
    };
  }, [word, language]);
  const say = async () => setSilent((await speak(word ?? '', language)) === 'failed');
  return { silent, say };
}
