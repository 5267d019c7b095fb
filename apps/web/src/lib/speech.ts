import { createStore } from '@hangman/client';
import { useSyncExternalStore } from 'react';
import { tagOf, voicesFor } from './voices.ts';

/** `interrupted`: by other speech. `blocked`: the browser wants a press first. */
export type Spoken = 'said' | 'interrupted' | 'blocked' | 'failed';

const LISTING_MS = 2000;
const STARTING_MS = 5000;
const SAYING_MS = 15_000;
/** The errors that are no fault of the voice. */
const ERRORS: Partial<Record<SpeechSynthesisErrorCode, Spoken>> = {
  canceled: 'interrupted',
  interrupted: 'interrupted',
  'not-allowed': 'blocked',
  'audio-busy': 'failed',
  'audio-hardware': 'failed',
};

/** Some browsers, and web views in apps, have none. */
const speech: SpeechSynthesis | undefined = globalThis.speechSynthesis;

/** The names of voices that gave no sound. Chrome on Android lists those that are not installed too. */
const mute = createStore<string[]>([]);
// Safari 15 has its voices from the start, and no events.
speech?.addEventListener?.('voiceschanged', () => mute.set([]));

const usableVoices = (language: string) =>
  voicesFor(language, speech?.getVoices() ?? [], navigator.languages).filter(
    ({ name }) => !mute.get().includes(name),
  );

let interrupt = () => {};

function utter(text: string, voice: SpeechSynthesisVoice, volume: number): Promise<Spoken | 'mute'> {
  interrupt();
  speech?.cancel();
  return new Promise((resolve) => {
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
      voice,
      lang: tagOf(voice),
      volume,
    });
    let timer = setTimeout(() => settle('mute'), STARTING_MS);
    function settle(outcome: Spoken | 'mute') {
      clearTimeout(timer);
      utterance.onstart = null;
      resolve(outcome);
    }
    // Safari tells nothing, or an ordinary end, of speech that was cancelled.
    interrupt = () => settle('interrupted');
    utterance.onstart = () => {
      clearTimeout(timer);
      // Chrome sometimes never tells of the end.
      timer = setTimeout(() => settle('said'), SAYING_MS);
    };
    utterance.onend = () => settle('said');
    utterance.onerror = ({ error }) => settle(ERRORS[error] ?? 'mute');
    speech?.speak(utterance);
  });
}

/** Says something in the best voice that works, and tells how that went. Call it from a press. */
export async function speak(words: string, language: string, volume = 1): Promise<Spoken> {
  // Some voices spell out a word in capitals.
  const text = words === words.toUpperCase() ? words.toLocaleLowerCase(language) : words;
  for (const voice of usableVoices(language)) {
    const outcome = await utter(text, voice, volume);
    if (outcome !== 'mute') return outcome;
    speech?.cancel();
    mute.set([...mute.get(), voice.name]);
  }
  return 'failed';
}

/** Whether the device can really speak a language, found by trying in silence. Call it from a press. */
export async function canSpeak(language: string): Promise<boolean> {
  // Most browsers list their voices a moment after they are first asked.
  if (speech?.getVoices().length === 0) {
    await new Promise((resolve) => {
      speech.addEventListener?.('voiceschanged', resolve, { once: true });
      setTimeout(resolve, LISTING_MS);
    });
  }
  return (await speak('1', language, 0)) !== 'failed';
}

/** Whether the device lists a voice for a language that has not failed so far. */
export function useHasVoice(language: string): boolean {
  return useSyncExternalStore(mute.subscribe, () => usableVoices(language).length > 0);
}
