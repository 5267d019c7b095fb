import { findLanguage } from '@hangman/engine';

type Voice = SpeechSynthesisVoice;

// Apple's voices, which sing, bleat or whisper. Safari translates their names, but not their addresses.
const NOVELTY =
  /(^|\.)(albert|bad ?news|bahh|bells|boing|bubbles|cellos|deranged|good ?news|hysterical|jester|(pipe )?organ|princess|superstar|trinoids|whisper|wobble|zarvox)($| \()/i;
const ROBOTIC =
  /eloquence|espeak|\b(eddy|flo|fred|grandma|grandpa|junior|kathy|ralph|reed|rocko|sandy|shelley)\b/i;
const CLEAR = /premium|enhanced|samantha/i;

const isCalled = (pattern: RegExp, { name, voiceURI }: Voice) => pattern.test(name) || pattern.test(voiceURI);

/** Android writes `en_US`, and Firefox there `eng-US-f000`. Both are `en-US`. */
export function tagOf({ lang }: Voice): string {
  const [primary = '', second] = lang.split(/[-_]/);
  const language = /^[a-z]{2,3}$/i.test(primary) ? Intl.getCanonicalLocales(primary)[0] : 'und';
  return /^([a-z]{2}|[a-z]{4})$/i.test(second ?? '') ? `${language}-${second}` : `${language}`;
}

/** Those that can teach a word of the language, the best first. `accents` are the person's own, as `en-GB`. */
export function voicesFor(language: string, all: Voice[], accents: readonly string[]): Voice[] {
  const merits = [
    (voice: Voice) => !isCalled(ROBOTIC, voice),
    // Safari marks every voice as the default, so there this decides nothing.
    (voice: Voice) => voice.default,
    (voice: Voice) => accents.includes(tagOf(voice)),
    (voice: Voice) => isCalled(CLEAR, voice),
  ];
  const rankOf = (voice: Voice) => merits.reduce((rank, has) => rank * 2 + Number(Boolean(has(voice))), 0);
  // A voice that is not the device's own would send the word to its maker's server.
  return all
    .filter((voice) => voice.localService && !isCalled(NOVELTY, voice))
    .filter((voice) => findLanguage(tagOf(voice))?.code === language)
    .sort((a, b) => rankOf(b) - rankOf(a));
}
