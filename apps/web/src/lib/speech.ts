import { findLanguage } from '@hangman/engine';
import { useEffect, useState } from 'react';

/** Some browsers, and web views in apps, have none. */
const speech = (): SpeechSynthesis | undefined => globalThis.speechSynthesis;

/** A voice that is not the device's own would send the word to its maker's server. */
function ownVoiceFor(language: string): SpeechSynthesisVoice | undefined {
  const voices = (speech()?.getVoices() ?? []).filter(
    ({ localService, lang }) => localService && findLanguage(lang)?.code === language,
  );
  return (
    voices.find((voice) => voice.default) ??
    voices.find(({ lang }) => navigator.languages.includes(lang)) ??
    voices[0]
  );
}

/** A way to say something in a language, once the device turns out to have a voice for it. */
export function useSpeech(language: string): ((words: string) => void) | undefined {
  const [voice, setVoice] = useState(() => ownVoiceFor(language));
  useEffect(() => {
    const look = () => setVoice(ownVoiceFor(language));
    look();
    // Safari 15 has its voices from the start, and no events.
    speech()?.addEventListener?.('voiceschanged', look);
    return () => speech()?.removeEventListener?.('voiceschanged', look);
  }, [language]);
  if (!voice) return undefined;
  return (words) => {
    // Some voices spell out a word in capitals.
    const spoken = words === words.toUpperCase() ? words.toLocaleLowerCase(language) : words;
    const utterance = new SpeechSynthesisUtterance(spoken);
    utterance.voice = voice;
    utterance.lang = voice.lang;
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  };
}
